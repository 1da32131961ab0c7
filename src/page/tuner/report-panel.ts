import { button, make } from '../elements.js';
import { version } from '../engine/loader.js';
import type { Report } from '../report/format.js';
import { readReport } from './report-file.js';
import { lengthOf, playReport, type Theatre } from './report-player.js';

/** What went wrong is mostly at the very end. */
const ENDING_MS = 15_000;

function facts({ versions, viewport, options, differences, errors }: Report): HTMLElement {
  const { speed, motion } = options as Record<string, unknown>;
  const lines = [
    `It was saved by golf-director ${versions.golfDirector}${versions.golfDirector === version ? '' : `, and this is ${version}`}.`,
    `Its window was ${viewport.width}×${viewport.height}, its speed ${speed} and its motion ${motion}.`,
    versions.browser,
    ...differences,
    ...errors.map(({ text }) => text.split('\n')[0] ?? ''),
  ];
  return make('ul', {}, ...lines.map((line) => make('li', {}, line)));
}

/** The tuner's part for opening a player's report, and playing it. */
export class ReportPanel {
  readonly element: HTMLElement;
  readonly #theatre: Theatre;
  readonly #status = make('p', { role: 'status' });
  readonly #opened = make('div');
  #playing = new AbortController();
  #ended: Promise<void> = Promise.resolve();

  constructor(theatre: Theatre) {
    this.#theatre = theatre;
    const input = make('input', { type: 'file', accept: '.json,application/json', hidden: '' });
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      // Or the same file could not be chosen again.
      input.value = '';
      if (file) void this.#open(file);
    });
    const open = button({}, () => input.click(), "Open a player's report");
    this.element = make('div', { class: 'report' }, open, input, this.#status, this.#opened);
  }

  async #open(file: File): Promise<void> {
    this.#playing.abort();
    this.#opened.replaceChildren();
    await this.#ended;
    try {
      const report = await readReport(file);
      const length = lengthOf(report);
      const buttons = [
        button({}, () => this.#play(report, length), `Play all ${Math.round(length / 1000)} s`),
        button({}, () => this.#play(report, Math.min(length, ENDING_MS)), 'Play its end'),
        button({}, () => this.#playing.abort(), 'Stop'),
      ];
      this.#opened.replaceChildren(make('div', { class: 'row' }, ...buttons), facts(report));
      this.#status.textContent = `${file.name} is open.`;
    } catch (error) {
      this.#status.textContent = `${file.name} was not opened. ${(error as Error).message}`;
    }
  }

  /** One that is playing puts the page's own options back first. */
  #play(report: Report, length: number): void {
    this.#playing.abort();
    this.#playing = new AbortController();
    const { signal } = this.#playing;
    this.#ended = this.#ended.then(async () => {
      this.#status.textContent = 'The report is playing.';
      try {
        await playReport(report, length, this.#theatre, signal);
        this.#status.textContent = signal.aborted ? 'The report was stopped.' : 'The report has ended.';
      } catch (error) {
        this.#status.textContent = `The report could not be played. ${(error as Error).message}`;
      }
    });
  }
}
