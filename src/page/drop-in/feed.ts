import type { Update } from '../engine/host.js';
import type { Mirror } from '../generated/types.js';
import type { StageCore } from '../stage/core.js';
import type { Fit } from './fit.js';
import { type Client, type Game, type GameMethods, snapshotIn, type WireCard, type WireState } from './game.js';
import { Painter } from './painter.js';
import { Patcher } from './patcher.js';
import { Recovery } from './recovery.js';
import { followSnapshot, impose } from './state.js';
import { type Cause, ClientPrompts, OurPrompts, type StatusLine } from './status-line.js';

/** Messages whose every effect on the known client's table is in the board already. */
const IN_THE_BOARD = ['game_state', 'card_drawn', 'card_revealed', 'your_turn', 'can_flip'];
/** The client draws its own versions of these as it renders, so with any of them a patch will not do. */
const RENDERED = ['tooltips', 'pair-marker', 'final-turn'] as const;

/** Gives the client its messages as the display reaches them, and has it draw what is displayed and nothing newer. */
export class Feed {
  readonly recovery: Recovery;
  readonly patcher: Patcher | null;
  readonly painter: Painter;
  /** The displayed table in the client's terms. Null while the client draws by itself. */
  mirror: Mirror | null = null;
  readonly #game: Game;
  readonly #original: GameMethods;
  readonly #stage: StageCore;
  readonly #status: StatusLine;
  /** The last snapshot that the client was given. Null while it shows one that we refused. */
  #snapshot: WireState | null = null;
  /** While the client's renders are put off: whether it has asked for one. */
  #putOff: { isWanted: boolean } | null = null;
  #cause: Cause = null;
  #lastBoard: Update['board'] = null;

  constructor(client: Client, original: GameMethods, stage: StageCore, fit: Fit) {
    const { game } = client;
    this.#game = game;
    this.#original = original;
    this.#stage = stage;
    this.patcher = !fit.givesWay('patching') && RENDERED.every((part) => stage.has(part)) ? new Patcher(game) : null;
    this.painter = new Painter(client, original, this.patcher, stage.has('final-turn'));
    this.#status = fit.usualStatus
      ? new OurPrompts(original, fit.usualStatus, () => stage.timing.ruleNotice)
      : new ClientPrompts(game, original, () => (this.#putOff ? 'turn' : this.#cause));
    this.recovery = new Recovery(game, original, stage);
  }

  get wrappers(): Partial<GameMethods> {
    return {
      ...this.#status.wrappers,
      renderGame: () => {
        if (this.#putOff) this.#putOff.isWanted = true;
        else this.#redraw();
      },
      displayHeldCard: (...details) => {
        if (!this.#putOff) this.#original.displayHeldCard?.(...details);
      },
    };
  }

  /** True if no pile has moved. */
  commit({ board, changed, messages }: Update, report: (error: unknown) => void): boolean {
    const [stage, hadSnapshot, isRefit] = [this.#stage, this.#snapshot !== null, board === this.#lastBoard];
    this.#lastBoard = board;
    this.mirror = (board && stage.ask((director) => director.mirror())) ?? null;
    this.#status.prompt(this.mirror?.prompt ?? null);
    let isWanted = false;
    for (const message of messages) {
      const snapshot = snapshotIn(message);
      if (snapshot?.players) this.#snapshot = snapshot;
      try {
        if (board && this.#snapshot) isWanted = this.#putOffRenders(() => this.recovery.deliver(message)) || isWanted;
        else this.recovery.deliver(message);
      } catch (error) {
        report(error);
      }
    }
    if (!this.mirror || !this.#snapshot) return false;
    impose(this.#game, this.mirror, this.#snapshot);
    const mirror = this.#compareScores() ?? this.mirror;
    const mayPatch = this.painter.mayPatch(mirror);
    const isOutsideBoard = !hadSnapshot || messages.some(({ type }) => !IN_THE_BOARD.includes(type));
    const needsRender = isOutsideBoard || (!mayPatch && (changed || isWanted));
    if (needsRender) this.#because('render', () => this.painter.render(mirror));
    const isSteady = !needsRender && changed && this.painter.patch(mirror, isRefit);
    this.#status.settle?.(messages);
    return isSteady;
  }

  /** For a message that does not wait for the display, or that we refused. */
  passThrough(message: unknown): void {
    const refused = !this.#stage.board && snapshotIn(message);
    if (refused) {
      this.forget();
      followSnapshot(this.#game, refused);
    }
    this.#because('aside', () => this.recovery.deliver(message));
  }

  /** Runs the client's code for a press. The held card stays in view until its plan takes it. */
  act(press: () => void, isDrawnByPlan: () => boolean): void {
    if (!this.mirror) {
      press();
      return;
    }
    const isWanted = this.#putOffRenders(press) && !isDrawnByPlan();
    if (isWanted || (this.mirror?.client.drawnCard && this.#game.heldCardFloating.matches('.hidden'))) this.#redraw();
  }

  forget(): void {
    this.#snapshot = this.mirror = null;
    this.#status.prompt(null);
  }

  /** Goes back from a state between snapshots to one that the client's own differ can go on from. */
  handBack(): void {
    const [game, snapshot] = [this.#game, this.#snapshot];
    this.forget();
    if (snapshot) game.gameState = snapshot;
    if (snapshot && snapshot.drawn_player_id !== game.playerId) game.drawnCard = null;
    game.renderGame();
  }

  /** Gives a new mirror if the client has turned out to score by a rule that we do not know. */
  #compareScores(): Mirror | null {
    if (this.patcher || this.mirror?.hasUnknownRule) return null;
    const countedAs = (cards: WireCard[]): unknown => this.#game.calculateShowingScore?.(cards);
    if (this.#stage.ask((director) => director.compareScores(countedAs))) return null;
    this.mirror = this.#stage.ask((director) => director.mirror()) ?? null;
    return this.mirror;
  }

  #because(cause: Cause, run: () => void): void {
    this.#cause = cause;
    try {
      run();
    } finally {
      this.#cause = null;
    }
  }

  #redraw(): void {
    this.#because('render', () => this.painter.render(this.mirror));
    this.#stage.redecorate();
  }

  /** True if the client asked for a render. */
  #putOffRenders(run: () => void): boolean {
    const [outer, own] = [this.#putOff, { isWanted: false }];
    this.#putOff = own;
    try {
      run();
    } finally {
      this.#putOff = outer;
    }
    return own.isWanted;
  }
}
