import type { Stage } from 'golf-director';
import { byId, make } from '../dom.js';
import { isAllUp, TOPICS, type Topic } from './topics.js';

/** Guides a first hole: says one thing at a time, and lights up the move to make. */
export class Coach {
  readonly #stage: Stage;
  readonly #taught = new Set<Topic>();
  #topic: Topic | undefined;
  /** Which decision the topic was chosen for. It stays until that one has been made. */
  #step = '';
  #isOn = true;

  constructor(stage: Stage, signal: AbortSignal, skipped: () => void) {
    this.#stage = stage;
    this.#show(true);
    const skip = (): void => {
      stage.skip();
      stage.showHint(null);
      this.#show(false);
      byId('hole').focus();
      skipped();
    };
    byId('coach-skip').addEventListener('click', skip, { signal });
    signal.addEventListener('abort', () => this.#show(false));
  }

  /** Call it when the board has changed. */
  follow(): void {
    // Advice waits for the cards to land, since showing it would cut their flight short.
    if (!this.#stage.board?.decision) this.#speak();
    void this.#stage.idle().then(() => this.#speak());
  }

  #speak(): void {
    const { board } = this.#stage;
    if (!board || !this.#isOn) return;
    const advice = board.decision && this.#stage.advise();
    const advised = advice?.action;
    const pairs = advised?.type === 'swap' && this.#stage.swapPreview(advised.position)?.pairs === true;
    const step = board.dealing ? 'open' : isAllUp(board) ? 'over' : (board.decision?.kind ?? board.phase);
    if (step !== this.#step) {
      this.#topic = TOPICS.find((topic) => !this.#taught.has(topic) && topic.fits({ board, advised, pairs }));
      this.#step = step;
    }
    if (this.#topic) this.#taught.add(this.#topic);

    const text = this.#topic?.text ?? advice?.reason ?? 'Watch what your opponent throws away: you may take it.';
    const [words, order] = [byId('coach-words'), advice ? ` ${advice.title}.` : ''];
    if (words.textContent !== text + order) words.replaceChildren(text, make('strong', {}, order));
    if (advice) this.#stage.showHint(advice);
  }

  #show(isOn: boolean): void {
    this.#isOn = isOn;
    byId('coach').hidden = !isOn;
    byId('coach-words').replaceChildren();
    byId('game-screen').classList.toggle('coached', isOn);
  }
}
