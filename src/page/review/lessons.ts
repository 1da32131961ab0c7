import { button, type Content, make } from '../elements.js';
import type { GradedMove, GradedOption } from '../generated/types.js';
import * as say from '../generated/words.js';
import type { Replay } from '../replay/replay.js';
import { inTenths } from '../words/figures.js';
import { badge } from './marks.js';
import type { Pointers } from './pointers.js';
import type { Row } from './rows.js';

const points = (amount: number): string => say.reviewPoints({ points: inTenths(amount) });

const line = (kind: string, lead: string, text: string): HTMLElement =>
  make('p', { class: kind }, make('b', {}, lead), ` ${text}`);

/** Lists a hole's moments. One at a time is open: it is shown on the table, and explained or tried again. */
export class Lessons {
  readonly #replay: Replay;
  readonly #pointers: Pointers;
  readonly #announce: (text: string) => void;
  readonly #rows = new Map<Row, { row: HTMLElement; opener: HTMLElement }>();
  readonly #detail = make('div', { class: 'detail' });
  #open: Row | null = null;

  constructor(replay: Replay, pointers: Pointers, announce: (text: string) => void) {
    this.#replay = replay;
    this.#pointers = pointers;
    this.#announce = announce;
    replay.addEventListener('change', () => this.#close());
  }

  list(moments: Row[]): HTMLElement {
    return make('ol', { class: 'moments' }, ...moments.map((moment) => this.#row(moment)));
  }

  /** Shows the moment's table. For a move, also what was played and what was better. */
  explain(moment: Row): void {
    this.#enter(moment);
    const { move } = moment;
    const best = move?.alternatives[0];
    if (!best) return;
    this.#pointers.point(move.action, 'played', say.lessonPlayedPointer());
    this.#pointers.point(best.action, 'better', say.lessonBetterPointer());
    this.#tell(moment, [
      line('played', say.lessonLost({ points: points(move.pointsLost) }), say.lessonReason({ reason: move.reason })),
      line('better', say.lessonBetter(), say.lessonMove({ move: best.title })),
    ]);
  }

  #row(moment: Row): HTMLElement {
    const { tone, heading, text, figure, move } = moment;
    const words = make('span', {}, make('b', {}, heading), ' ', make('small', {}, text), ' ');
    const opener = button({ class: 'moment' }, () => this.explain(moment), badge(tone), words, make('b', {}, figure));
    const row = make('li', {}, opener);
    if (move) {
      const attributes = { class: 'again', 'aria-label': say.lessonTryAgainName({ heading, figure }) };
      row.append(button(attributes, () => this.#ask(moment, move), say.lessonTryAgain()));
    }
    this.#rows.set(moment, { row, opener });
    return row;
  }

  #ask(moment: Row, move: GradedMove): void {
    this.#enter(moment);
    const giveUp = (): void => {
      this.explain(moment);
      this.#rows.get(moment)?.opener.focus();
    };
    const answer = button({}, giveUp, say.lessonAnswer());
    this.#tell(moment, [line('', say.lessonFind(), say.lessonFindHow())], answer);
    this.#pointers.offer(move.alternatives, (option) => {
      if (!option.isFault) return this.#solve(moment, move, option);
      const miss = line(
        'played',
        say.lessonMiss(),
        say.lessonMissCost({ move: option.title, points: points(option.pointsLost) }),
      );
      this.#tell(moment, [miss], answer);
    });
  }

  #solve(moment: Row, move: GradedMove, option: GradedOption): void {
    this.#pointers.clear();
    this.#pointers.point(option.action, 'better', say.lessonFoundPointer());
    const lead = option === move.alternatives[0] ? say.lessonFound() : say.lessonFoundGood();
    const lines = [
      line('better', lead, say.lessonMove({ move: option.title })),
      line('', say.lessonInGame(), say.lessonReason({ reason: move.reason })),
    ];
    const moments = [...this.#rows.keys()];
    const next = moments.slice(moments.indexOf(moment) + 1).find((later) => later.move);
    const onward = next?.move && button({}, this.#ask.bind(this, next, next.move), say.lessonNext());
    this.#tell(moment, lines, onward ?? '');
    (onward ?? this.#rows.get(moment)?.opener)?.focus();
  }

  #enter(moment: Row): void {
    this.#replay.seek(moment.position);
    this.#open = moment;
    const { row, opener } = this.#rows.get(moment) ?? {};
    opener?.setAttribute('aria-current', 'true');
    row?.scrollIntoView({ block: 'nearest' });
  }

  #tell(moment: Row, lines: HTMLElement[], action: Content = ''): void {
    const row = this.#rows.get(moment)?.row;
    this.#detail.replaceChildren(...lines, action);
    row?.append(this.#detail);
    for (const part of [row, this.#detail]) part?.scrollIntoView({ block: 'nearest' });
    this.#announce(lines.map(({ textContent }) => textContent).join(' '));
  }

  #close(): void {
    const opener = this.#open && this.#rows.get(this.#open)?.opener;
    if (!opener) return;
    const root = opener.getRootNode() as ShadowRoot;
    const focused = root.activeElement;
    this.#open = null;
    this.#pointers.clear();
    this.#detail.remove();
    opener.removeAttribute('aria-current');
    if (focused && !focused.isConnected) opener.focus({ preventScroll: true });
  }
}
