import { setText } from '../dom.js';
import { make } from '../elements.js';
import type { Board } from '../generated/types.js';
import * as say from '../generated/words.js';
import { iconAndLabel, loudButton, quietButton } from './buttons.js';
import type { TableSettings } from './options.js';
import { colourOf } from './portrait.js';
import styles from './screen.css';
import { TableView } from './table-view.js';

const key = (name: string) => ({ 'aria-keyshortcuts': name });

/** The table's own element, and all that is drawn in it but the sheets. It decides nothing. */
export class Screen {
  readonly element = make('golf-table' as 'div');
  readonly root = make('div', { id: 'game-screen', class: 'vacant' });
  /** All but the bar. The sheets lie over it. */
  readonly room = make('div', { id: 'room' });
  /** Beside the felt, where there is room for it. */
  readonly side = make('div', { id: 'side' });
  readonly heading = make('h1', { id: 'hole', tabindex: -1 }, say.scorecardHole());
  readonly strip = make('div', { id: 'said' });
  readonly pageWords = make('slot', { name: 'words' });
  readonly finalTurnBadge = make(
    'div',
    { id: 'final-turn-badge', class: 'final-turn-badge hidden' },
    make('span', { class: 'final-turn-text' }, say.tableFinalTurn()),
  );
  readonly buttons = {
    discardButton: loudButton('discard', say.tableDiscard(), 'primary', key('X')),
    skipButton: loudButton('skip', say.tableSkipFlip(), 'primary', key('S')),
    knockButton: loudButton('knock', say.tableKnock(), 'danger', key('K')),
    carryOn: loudButton('carry-on', '', 'primary'),
    hint: quietButton('hint', iconAndLabel('hint', say.tableHint()), key('H')),
    scores: quietButton('show-scores', iconAndLabel('scores', say.scorecardScores())),
    moves: quietButton('show-log', iconAndLabel('moves', say.logMoves()), key('M')),
    speed: quietButton('change-speed', []),
  };
  readonly view = new TableView({ ...this.buttons, isPlayable: true });
  readonly #prompt = make('p', { id: 'prompt' }, say.tableVacant());
  readonly #whoseTurn = make('p', { id: 'whose-turn', class: 'spoken', role: 'status' });

  constructor(hasHints: boolean) {
    const { discardButton, skipButton, knockButton, carryOn, hint, scores, moves, speed } = this.buttons;
    this.view.strip.append(make('div', { id: 'lines' }, this.strip, this.pageWords, this.#prompt));
    const ways = make('div', { id: 'moves' }, discardButton, skipButton, knockButton, carryOn);
    this.view.near.append(ways, this.finalTurnBadge, hasHints ? hint : '');
    this.room.append(this.view.felt, this.side);
    const bar = make('div', { class: 'bar' }, this.heading, scores, moves, speed, make('slot', { name: 'bar' }));
    this.root.append(bar, this.room, this.#whoseTurn);
    this.element
      .attachShadow({ mode: 'open' })
      .append(make('style', {}, styles), make('div', { id: 'spacer' }), this.root);
    this.element.focus = (options) => this.heading.focus(options);
  }

  /** `next` is the label of the way forward, if there is one. True if the seats were laid out anew. */
  draw(board: Board | null, next: string): boolean {
    this.root.classList.toggle('vacant', !board);
    setText(this.heading, board ? say.tableHole({ hole: board.hole, holes: board.holes }) : say.scorecardHole());
    setText(this.#prompt, board?.prompt ?? say.tableVacant());
    this.#prompt.classList.toggle('yours', !!board?.decision);
    if (!board) return true;

    const isNewSeating = this.view.draw(board);
    const viewer = board.seats.findIndex(({ isViewer }) => isViewer);
    if (isNewSeating) for (const part of [this.view.strip, this.view.near]) part.style.cssText = colourOf(viewer);
    this.view.table.classList.toggle('shared', board.isShared);
    // Tells a screen reader who has the device now.
    const name = board.isShared && board.decision && board.seats[viewer]?.name;
    setText(this.#whoseTurn, name ? say.tableToPlay({ name }) : '');
    this.#drawButtons(board, next);
    return isNewSeating;
  }

  drawSettings({ speed, fourColours }: TableSettings): void {
    this.root.classList.toggle('four-colours', fourColours);
    if (this.root.dataset.speed === speed) return;
    this.root.dataset.speed = speed;
    this.buttons.speed.replaceChildren(...iconAndLabel(speed, say.tableSpeed({ speed })));
  }

  #drawButtons({ offers, held, decision }: Board, next: string): void {
    const { discardButton, hint, carryOn } = this.buttons;
    for (const kind of ['discardButton', 'skipButton', 'knockButton'] as const) {
      this.buttons[kind].toggleAttribute('hidden', !offers.some((offer) => offer.kind === kind));
    }
    setText(discardButton, held?.source === 'discard' ? say.tablePutBack() : say.tableDiscard());
    hint.classList.toggle('idle', !decision);
    if (!next && carryOn.matches(':focus')) this.view.piles.deck.focus();
    carryOn.toggleAttribute('hidden', !next);
    setText(carryOn, next);
  }
}
