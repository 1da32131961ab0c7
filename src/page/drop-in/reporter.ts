import { create, isRelaying } from '../dom.js';
import { withPageTiming } from '../engine/options.js';
import { saveJsonFile } from '../files.js';
import * as say from '../generated/words.js';
import type { Report } from '../report/format.js';
import { Recorder } from '../report/recorder.js';
import type { StageCore } from '../stage/core.js';
import type { Fit } from './fit.js';

/** The button outlives our stylesheets, which go when the wasm fails. On a phone there is room beside the hand. */
const BUTTON_STYLE =
  'position:fixed;right:4px;top:64%;z-index:250;min-height:44px;width:66px;padding:4px;font-size:0.85rem';

/** Notes what happens on the client's page, and offers to save it when something has gone wrong. */
export class Reporter extends Recorder {
  readonly #stage: StageCore;
  readonly #fit: Fit;
  readonly #button = create('btn btn-secondary gd-report', say.dropInReport(), 'button');
  /** As they last were, for when the wasm has failed. */
  #options: object = {};
  #speed: unknown;

  constructor(stage: StageCore, fit: Fit) {
    super();
    this.#stage = stage;
    this.#fit = fit;
    this.#button.style.cssText = BUTTON_STYLE;
    this.#button.title = say.dropInReportTooltip();
    this.#button.onclick = () => this.save();
    this.#readOptions();
    this.#listen();
  }

  /** The player may change the speed at any time, so it is noted with each deal and after each change. */
  received(message: unknown): void {
    const speed = this.#stage.options?.speed;
    this.note('received', message);
    if (speed !== this.#speed || /_started$/.test(`${Object(message).type}`)) this.note('speed', speed);
    this.#speed = speed;
  }

  save(): Report {
    const differences = this.#fit.differences.map(({ message }) => message);
    const report = this.report(this.#readOptions(), differences);
    saveJsonFile('golf-report', [JSON.stringify(report)]);
    this.withdraw();
    return report;
  }

  /** For when something has gone wrong. */
  offer(): void {
    if (!this.#button.isConnected) document.body.append(this.#button);
  }

  withdraw(): void {
    this.#button.remove();
  }

  #readOptions(): object {
    const { options } = this.#stage;
    const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (options) this.#options = { reducedMotion, ...(withPageTiming(options) as object) };
    return this.#options;
  }

  #listen(): void {
    const stage = this.#stage;
    const onPress = (event: Event): void => {
      if (!stage.board || isRelaying()) return;
      // Which key it was is left out, since the player may have been typing.
      this.note('pressed', event.type === 'click' ? stage.placeOf(event.target) : undefined);
    };
    const onError = (error: unknown): void => {
      this.noteError(error);
      if (stage.board) this.offer();
    };
    for (const type of ['click', 'keydown']) document.addEventListener(type, onPress, true);
    addEventListener('resize', () => this.note('resized', { width: innerWidth, height: innerHeight }));
    addEventListener('visibilitychange', () => this.note('hidden', document.hidden));
    addEventListener('error', (event) => onError(event.error ?? event.message));
    addEventListener('unhandledrejection', (event) => onError(event.reason));
  }
}
