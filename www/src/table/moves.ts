import type { Action, Board, Place, Stage } from 'golf-director';
import { byId, setText } from '../dom.js';
import type { TableView } from './table-view.js';

const BUTTONS: Place[] = [{ kind: 'discardButton' }, { kind: 'skipButton' }, { kind: 'knockButton' }];

/** Whether pressing `place` is a way to make this move. */
function makes(place: Place, action: Action): boolean {
  switch (action.type) {
    case 'flip_initial':
      return place.kind === 'slot' && action.positions.includes(place.position);
    case 'draw':
      return place.kind === (action.source === 'deck' ? 'deck' : 'pile');
    case 'discard':
    case 'cancel_draw':
      return place.kind === 'pile' || place.kind === 'discardButton';
    case 'skip_flip':
      return place.kind === 'skipButton';
    case 'knock_early':
      return place.kind === 'knockButton';
    default:
      return place.kind === 'slot' && place.position === action.position;
  }
}

/** Turns presses into the moves that the board offers. */
export class Moves {
  readonly #view: TableView;
  readonly #stage: Stage;
  readonly #send: (action: Action) => void;
  /** The first of two opening flips. They turn together, once both are chosen. */
  #chosen: number | undefined;

  constructor(view: TableView, stage: Stage, send: (action: Action) => void, signal: AbortSignal) {
    this.#view = view;
    this.#stage = stage;
    this.#send = send;
    byId('table').addEventListener('click', ({ target }) => this.#press(view.placeOf(target)), { signal });
    byId('knock-confirmed').addEventListener('click', () => send({ type: 'knock_early' }), { signal });
    byId('hint').addEventListener('click', () => this.#hint(), { signal });
  }

  /** Shows what can be pressed. Cards stay focusable, so that focus is never lost from them. */
  offer(board: Board): void {
    const player = board.seats.find((seat) => seat.isViewer)?.id ?? '';
    const slots = [0, 1, 2, 3, 4, 5].map((position): Place => ({ kind: 'slot', player, position }));
    const isOffered = (place: Place): boolean => board.actions.some((action) => makes(place, action));
    if (board.decision?.kind !== 'open') this.#chosen = undefined;

    for (const place of [{ kind: 'deck' }, { kind: 'pile' }, ...slots] satisfies Place[]) {
      const element = this.#view.element(place);
      element?.setAttribute('aria-disabled', `${!isOffered(place)}`);
      if (place.kind === 'slot' && place.position === this.#chosen) element?.setAttribute('aria-pressed', 'true');
      else element?.removeAttribute('aria-pressed');
    }
    for (const place of BUTTONS) {
      const button = this.#view.element(place);
      if (button === document.activeElement && !isOffered(place)) byId('deck').focus();
      button?.toggleAttribute('hidden', !isOffered(place));
    }
    setText(byId('discard'), board.held?.source === 'discard' ? 'Put back' : 'Discard');
    byId('hint').setAttribute('aria-disabled', `${!board.decision}`);
    this.#view.prompt(this.#chosen === undefined ? board.prompt : 'Choose one more', board.decision !== null);
  }

  #press(place: Place | undefined): void {
    const viewer = this.#stage.board?.seats.find((seat) => seat.isViewer);
    if (!place || (place.kind === 'slot' && place.player !== viewer?.id) || !this.#stage.click(place)) return;
    const board = this.#stage.board;
    const action = board?.actions.find((candidate) => makes(place, candidate));
    if (!board || !action) return;

    if (action.type === 'knock_early') byId<HTMLDialogElement>('confirm-knock').showModal();
    else if (action.type !== 'flip_initial' || action.positions.length === 1 || place.kind !== 'slot')
      this.#send(action);
    else if (this.#chosen === undefined || this.#chosen === place.position) {
      this.#chosen = this.#chosen === undefined ? place.position : undefined;
      this.offer(board);
    } else this.#send({ type: 'flip_initial', positions: [this.#chosen, place.position] });
  }

  #hint(): void {
    this.#stage.showHint(this.#stage.advise());
  }
}
