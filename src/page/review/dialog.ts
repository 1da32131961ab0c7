import { setText } from '../dom.js';
import { button, make } from '../elements.js';
import { wasm } from '../engine/loader.js';
import type { GameRecord, Person, PlayerId, Review } from '../generated/types.js';
import * as say from '../generated/words.js';
import type { Replay } from '../replay/replay.js';
import { isolated } from '../words/isolated.js';
import { totals } from './account.js';
import type { Analyst } from './analyst.js';
import frameStyles from './frame.css';
import { type Look, showHole } from './hole.js';
import layoutStyles from './layout.css';
import noteStyles from './notes.css';
import { readRecordFile, saveRecordFile } from './record-file.js';
import tableStyles from './table.css';

interface Wanted {
  player?: PlayerId | undefined;
  hole?: number | undefined;
}

/** The modal dialog. Its content is in a shadow root, which neither a host's styles nor its scripts reach. */
export class ReviewDialog {
  readonly element = make('dialog', { class: 'gd-review', 'aria-label': say.reviewTitle() });
  readonly #analyst: Analyst;
  readonly #look: Look;
  readonly #open = new AbortController();
  readonly #holes = make('select', { 'aria-label': say.reviewHole(), hidden: '' });
  readonly #people = make('select', { 'aria-label': say.reviewPlayer(), hidden: '' });
  readonly #table = make('div', { class: 'view' });
  readonly #notes = make('div', { class: 'hole' });
  readonly #totals = make('div');
  readonly #status = make('p', { class: 'status', role: 'status' }, say.reviewEmpty());
  readonly #spoken = make('p', { class: 'spoken', role: 'status' });
  readonly #problem = make('p', { class: 'problem', role: 'alert' });
  readonly #save = button({ hidden: '' }, () => this.#saveRecord(), say.reviewSave());
  readonly #side = make('div', { class: 'side' });
  #shown: { record: GameRecord; review: Review; holes: number[] } | null = null;
  #replay: Replay | null = null;
  #requests = 0;

  constructor(analyst: Analyst, look: Look) {
    this.#analyst = analyst;
    this.#look = look;
    const title = make('h2', { tabindex: -1 }, say.reviewTitle());
    const close = button({ class: 'close' }, () => this.element.close(), say.reviewClose());
    const files = make('div', { class: 'files' }, this.#save, ...this.#fileOpener(), this.#problem);
    this.#side.append(make('div', { class: 'notes' }, this.#status, this.#notes, this.#totals, files));

    const inside = make('div');
    inside
      .attachShadow({ mode: 'open' })
      .append(
        make('style', {}, layoutStyles, tableStyles, noteStyles),
        make('div', { class: 'top' }, title, this.#holes, this.#people, close),
        make('div', { class: 'panes' }, this.#table, this.#side),
        this.#spoken,
      );
    this.element.append(make('style', {}, frameStyles), inside);
    this.#listen();
    document.body.append(this.element);
    this.element.showModal();
    title.focus();
  }

  addFooter(footer: HTMLElement): void {
    this.#side.append(footer);
  }

  /** If the record is refused, the dialog says why, and keeps what it was showing. */
  show(record: unknown, wanted: Wanted): Promise<void> {
    return this.#load(async () => record, wanted);
  }

  async #load(read: () => Promise<unknown>, { player, hole }: Wanted, file?: string): Promise<void> {
    const request = ++this.#requests;
    const isWanted = (): boolean => request === this.#requests && !this.#open.signal.aborted;
    setText(this.#status, say.reviewWorking());
    setText(this.#problem, '');
    try {
      const record = await read();
      if (!isWanted()) return;
      const review = await this.#analyst.review(record, player);
      if (!isWanted()) return;
      const script = wasm().replayScript(record, {});
      // The engine has accepted it.
      const checked = record as GameRecord;
      // What cannot be graded can still be replayed.
      const holes = checked.unknownRule ? script.holes : review.holes.map((each) => each.hole);
      this.#shown = { record: checked, review, holes };
      this.#list(review, holes, script.people);
      this.#showHole(hole);
    } catch (error) {
      if (!isWanted()) return;
      this.#people.value = this.#shown?.review.player ?? '';
      this.#describe();
      const cause = (error as Error).message;
      setText(this.#problem, file ? say.recordNotOpened({ file, cause }) : cause);
      this.#problem.scrollIntoView({ block: 'nearest' });
    }
  }

  #list({ player, name }: Review, holes: number[], people: Person[]): void {
    const everyone = people.some(({ id }) => id === player) ? people : [...people, { id: player, name }];
    this.#people.replaceChildren(...everyone.map((person) => new Option(person.name, person.id)));
    this.#people.value = player;
    this.#people.hidden = everyone.length < 2;
    this.#holes.replaceChildren(...holes.map((hole) => new Option(say.reviewHoleNumber({ hole }), `${hole}`)));
    this.#holes.hidden = holes.length === 0;
    this.#save.hidden = false;
  }

  #showHole(wanted: number | undefined): void {
    if (!this.#shown) return;
    const { record, review, holes } = this.#shown;
    const hole = holes.find((each) => each === wanted) ?? holes.at(-1);
    this.#replay?.destroy();
    for (const part of [this.#table, this.#notes, this.#totals]) part.replaceChildren();
    this.#describe();
    if (hole === undefined) return;

    const announce = (text: string): void => this.#spoken.replaceChildren(text);
    const frame = { table: this.#table, notes: this.#notes, keys: this.element, announce };
    const go = (other: number): void => {
      this.#showHole(other);
      this.#holes.focus();
    };
    const graded = review.holes.find((each) => each.hole === hole);
    this.#replay = showHole(frame, { record, player: review.player, hole, review: graded }, this.#look);
    if (graded) this.#totals.append(totals(review, hole, go));
    this.#holes.value = `${hole}`;
    this.#status.parentElement?.scrollTo(0, 0);
    announce(say.reviewHoleShown({ hole, summary: graded?.summary ?? '' }));
  }

  /** Says why there is no review, if there is none. */
  #describe(): void {
    const { record, review } = this.#shown ?? {};
    if (review?.holes.length !== 0) setText(this.#status, '');
    else
      setText(
        this.#status,
        record?.unknownRule ? review.totals.summary : say.reviewNoHole({ name: isolated(review.name) }),
      );
  }

  /** Several people may have shared the device, and the file should open as the one who saved it. */
  #saveRecord(): void {
    if (this.#shown) saveRecordFile({ ...this.#shown.record, viewer: this.#shown.review.player });
  }

  #fileOpener(): HTMLElement[] {
    const input = make('input', { type: 'file', accept: '.json,application/json', hidden: '' });
    input.addEventListener('change', () => {
      const file = input.files?.[0];
      // Or the same file, once mended, could not be chosen again.
      input.value = '';
      if (file) void this.#load(() => readRecordFile(file), {}, file.name);
    });
    return [button({}, () => input.click(), say.reviewOpen()), input];
  }

  #listen(): void {
    const dialog = this.element;
    const hole = (): number => Number(this.#holes.value);
    this.#holes.addEventListener('change', () => this.#showHole(hole()));
    this.#people.addEventListener('change', () => {
      void this.show(this.#shown?.record, { player: this.#people.value, hole: hole() });
    });
    // What is pressed here is not for the game behind.
    for (const type of ['keydown', 'keyup', 'click', 'pointerdown']) {
      dialog.addEventListener(type, (event) => event.stopPropagation());
    }
    dialog.addEventListener('close', () => {
      this.#open.abort();
      this.#analyst.stop();
      this.#replay?.destroy();
      dialog.remove();
    });
  }
}
