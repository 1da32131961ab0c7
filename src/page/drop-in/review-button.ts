import { create } from '../dom.js';
import { guardDoublePresses } from '../double-press.js';
import { loadPart, partUrl } from '../engine/loader.js';
import * as say from '../generated/words.js';
import type { Movers, OpenOverGame } from '../review/over-game.js';
import type { StageCore } from '../stage/core.js';
import type { Bar } from './bar.js';

/** The ways into the review, which is itself loaded when one of them is pressed. */
export class ReviewButtons {
  readonly #stage: StageCore;
  readonly #bar: Bar;
  readonly #movers: Movers;
  /** The one that stays for the rest of the game. */
  #lasting: HTMLElement | undefined;

  constructor(stage: StageCore, bar: Bar, movers: Movers) {
    this.#stage = stage;
    this.#bar = bar;
    this.#movers = movers;
  }

  /** For the client's scoresheet or final results. The record is taken now, since the room may close under them. */
  offer(panel: Element): void {
    const stage = this.#stage;
    const record = stage.record();
    const button = create('btn btn-secondary gd-review-button', say.dropInReview(), 'button');
    const problem = create('gd-review-problem', '', 'p');
    problem.setAttribute('role', 'alert');
    button.style.cssText = 'display:block;width:100%;margin:8px 0';
    button.onclick = async () => problem.replaceChildren(await this.#open(record, button));
    guardDoublePresses(button, () => stage.timing.doubleClick);
    const lastRow = panel.querySelector('.final-actions');
    for (const element of [button, problem]) panel.insertBefore(element, lastRow);

    this.withdraw();
    const lasting = this.#bar.addButton(say.dropInReview(), async () => {
      const failure = await this.#open(record, lasting);
      if (failure) stage.notify('', failure);
    });
    this.#lasting = lasting;
  }

  /** For when the game is left. */
  withdraw(): void {
    this.#lasting?.remove();
  }

  /** Gives the words for a failure, if there is one. */
  async #open(record: unknown, button: HTMLElement): Promise<string> {
    button.textContent = say.dropInLoading();
    try {
      const { openOverGame } = await loadPart<{ openOverGame: OpenOverGame }>('review.js');
      await openOverGame(record, this.#stage, this.#movers, partUrl('review-worker.js'));
      return '';
    } catch (error) {
      return say.dropInReviewFailed({ cause: (error as Error).message });
    } finally {
      button.textContent = say.dropInReview();
    }
  }
}
