import { afterPaint } from '../engine/after-paint.js';
import type { Host, HostInput, Update } from '../engine/host.js';
import type { PaceOptions } from '../engine/options.js';
import type { ClientMessage, ServerMessage, Sound, Speed } from '../generated/types.js';
import { Speaker } from '../parts/speaker.js';
import { Stage } from '../parts/stage.js';
import { shortcutOf } from '../stage/shortcut.js';
import { paint } from './card-face.js';
import type { Connection } from './connection.js';
import { Drag } from './drag.js';
import { DEFAULT_SETTINGS, type MountOptions, type TableEvents, type TableSettings, withChanges } from './options.js';
import { Papers } from './papers.js';
import { holesScored } from './score-grid.js';
import type { Screen } from './screen.js';

/** The review is built on this table, so it is handed down from above. */
export type OpenReview = (
  record: unknown,
  options: { speed: Speed; speaker: Pick<Speaker, 'play'>; hole: number },
) => Promise<unknown>;

export interface Surroundings {
  screen: Screen;
  connection: Connection;
  openReview: OpenReview;
  emit<Name extends keyof TableEvents>(name: Name, detail: TableEvents[Name]): void;
  signal: AbortSignal;
}

/** The moments that are felt as well as heard. */
const FELT: Sound[] = ['your-turn', 'pair', 'knock', 'win'];
const NEXT: Record<Speed, Speed> = { normal: 'fast', fast: 'instant', instant: 'normal' };

/** The game at a mounted table. It is the stage's host, and carries out what the table's controls ask for. */
export class Game {
  readonly stage: Stage;
  readonly papers: Papers;
  readonly #options: MountOptions;
  readonly #around: Surroundings;
  readonly #speaker: Pick<Speaker, 'play'>;
  readonly #drag: Drag;
  #settings: TableSettings;
  /** The server would take a second request as one for the hole after. */
  #hasAskedForNext = false;

  constructor(options: MountOptions, around: Surroundings) {
    const { screen, connection, emit, signal } = around;
    const { resume, leave, playAgain, players, review = false } = options;
    this.#options = options;
    this.#around = around;
    this.#settings = withChanges(DEFAULT_SETTINGS, options);
    this.#speaker = options.speaker ?? new Speaker(() => this.#settings.volume, { signal });
    const stage = new Stage(this.#host(), { speed: this.#settings.speed, record: resume?.record });
    this.stage = stage;
    signal.addEventListener('abort', () => stage.destroy());
    this.#drag = new Drag(stage, screen, signal);
    const ways = { review, lobby: !!leave, playAgain: !!(playAgain ?? players) };
    const toggled = (isOpen: boolean): void => emit('sheet', isOpen);
    this.papers = new Papers(screen, stage, { ...ways, earlier: resume?.scores, toggled }, signal);
    screen.drawSettings(this.#settings);
    this.#listen();
    connection.start({
      hear: (message) => this.receive(message as ServerMessage),
      closed: () => stage.disconnected(),
      failed: (error) => emit('error', error),
      pace: (): PaceOptions => ({ speed: stage.isHurrying ? 'instant' : this.#settings.speed }),
      ready: () => stage.idle(),
    });
  }

  receive(message: ServerMessage): void {
    if (this.stage.receive(message).length > 0) this.#drag.catchUp();
  }

  configure(changes: Partial<TableSettings>): void {
    const [before, settings] = [this.#settings, withChanges(this.#settings, changes)];
    if (settings.speed !== before.speed) this.stage.configure({ speed: settings.speed });
    this.#settings = settings;
    this.#around.screen.drawSettings(settings);
    if (settings.speed !== before.speed) this.#around.connection.paceChanged();
  }

  /** The buttons, taps and keys that make no move. The stage listens for those that do. */
  #listen(): void {
    const [{ screen, connection, emit, signal }, { papers, stage }] = [this.#around, this];
    const [{ buttons }, { scorecard, sheets }] = [screen, papers];
    for (const next of [buttons.carryOn, scorecard.next, scorecard.again]) next.onclick = () => this.#carryOn();
    scorecard.lobby.onclick = () => this.#leave();
    scorecard.review.onclick = () => this.#review();
    buttons.hint.onclick = () => this.#hint();
    buttons.scores.onclick = () => papers.show('scores');
    buttons.moves.onclick = () => papers.show('moves');
    buttons.speed.onclick = () => {
      this.configure({ speed: NEXT[this.#settings.speed] });
      emit('settings', { ...this.#settings });
    };
    screen.view.felt.onclick = ({ target, detail }) => {
      // The second half of a double press may land where a button has just been.
      if (detail < 2 && !(target as Element).closest('button') && stage.hurry()) connection.paceChanged();
    };
    const onKey = (event: KeyboardEvent): void => {
      const isNear = event.target === document.body || event.composedPath().includes(screen.root);
      if (event.key === 'Escape' && sheets.current && isNear) sheets.close();
      else if (shortcutOf(event) === 'm' && stage.ownsKey(event)) papers.show('moves');
    };
    document.addEventListener('keydown', onKey, { signal });
  }

  #host(): Host {
    const { screen, emit } = this.#around;
    const input: HostInput = {
      send: (action) => this.#send(action),
      confirm: (go) => this.papers.sheets.confirmKnock(go),
      hint: () => this.#hint(),
      leave: () => this.#leave(),
    };
    return {
      screen: screen.root,
      overlays: screen.root,
      strip: screen.strip,
      hasPrompt: true,
      finalTurnBadge: screen.finalTurnBadge,
      cards: { playSound: (sound) => this.#play(sound) },
      paint,
      input,
      element: (place) => screen.view.element(place),
      commit: (update) => this.#commit(update),
      passThrough: () => this.#clearIfEnded(),
      abandon: (error) => emit('error', error),
      // A trap in another part of the wasm, during a commit, reaches the stage as an error of its host.
      report: (error) =>
        error instanceof WebAssembly.RuntimeError ? emit('error', error) : console.error('golf-director:', error),
    };
  }

  #commit(update: Update): 'steady' | undefined {
    const { board, changed, messages } = update;
    const { screen, emit } = this.#around;
    const hasReseated = changed && screen.draw(board, board ? this.papers.scorecard.nextLabel(board) : '');
    if (board?.phase !== 'round_over') this.#hasAskedForNext = false;
    if (changed && !board?.held) this.#drag.end();
    if (board && changed) emit('change', board);
    if (board && messages.some(({ type }) => type === 'game_over')) emit('gameOver', board);
    this.papers.follow(update);
    return hasReseated || this.#drag.isActive ? undefined : 'steady';
  }

  /** A game that is ended or left brings no commit. */
  #clearIfEnded(): void {
    if (!this.stage.board) this.#commit({ board: null, changed: true, messages: [] });
  }

  #send(message: ClientMessage): void {
    this.#tap();
    this.#around.connection.send(message);
    this.#around.emit('move', message);
  }

  #play(sound: Sound): void {
    this.#speaker.play(sound, this.stage.timing);
    if (FELT.includes(sound)) this.#tap();
  }

  /** Before the first touch, asking would only log a complaint. */
  #tap(): void {
    if (navigator.userActivation && !navigator.userActivation.hasBeenActive) return;
    if (this.#settings.haptics) navigator.vibrate?.(this.stage.timing.hapticTap);
  }

  /** The search waits until the press has been answered, and is dropped if a move has been made by then. */
  #hint(): void {
    const { stage } = this;
    const { board } = stage;
    if (!this.#options.hints) return;
    if (board?.decision) void afterPaint().then(() => stage.board === board && stage.hint());
    else stage.hint();
  }

  #carryOn(): void {
    const phase = this.stage.board?.phase;
    if (phase === 'game_over' && this.#options.playAgain) this.#options.playAgain();
    else if (phase === 'game_over') this.#around.connection.dealOffline();
    else if (phase === 'round_over' && !this.#hasAskedForNext) {
      this.#hasAskedForNext = true;
      const request = { type: 'next_round' } as const;
      this.papers.sheets.close();
      this.stage.sent(request);
      this.#send(request);
    }
  }

  /** With no lobby to go to, it gives up the seat and clears the table. */
  #leave(): void {
    this.papers.sheets.close();
    if (this.#options.leave) this.#options.leave();
    else {
      this.#send({ type: 'leave_game' });
      this.stage.reset();
      this.#clearIfEnded();
    }
  }

  #review(): void {
    const { board } = this.stage;
    if (!board) return;
    const look = { speed: this.#settings.speed, speaker: this.#speaker };
    this.#around
      .openReview(this.stage.record(), { ...look, hole: holesScored(board) })
      .catch(({ message }: Error) => this.papers.scorecard.note(message));
  }
}
