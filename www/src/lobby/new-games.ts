import type { Stores } from '../history/finished-games.js';
import { randomSeed, seedInAddress } from '../match/seeds.js';
import { type Match, people, playedBy } from '../match/terms.js';
import { hasFinished } from '../match/tries.js';
import { matchIn } from '../share/links.js';
import type { SavedGame } from '../storage/game.js';
import { ask, type Question } from '../ui/dialogs.js';
import { showError, withdrawNotice } from '../ui/notices.js';
import { invitation, replacing } from './questions.js';

interface NewGamesOptions extends Stores {
  /** The game on the table. */
  current: { save(): void; deal(match: Match): void };
}

/** Every new game begins here, so that none replaces another unasked. */
export class NewGames {
  readonly #options: NewGamesOptions;

  constructor(options: NewGamesOptions) {
    this.#options = options;
  }

  /** A game on the lobby's terms. */
  ordinary(): Promise<void> {
    const { seats, strength, holes, decks, openingFlips, flipMode, houseRules } = this.#options.preferences.current;
    const terms = { seats, strength, holes, decks, openingFlips, flipMode, houseRules };
    return this.#propose({ terms: { ...terms, seed: seedInAddress() ?? randomSeed() }, occasion: { kind: 'game' } });
  }

  lesson(match: Match): Promise<void> {
    return this.#propose(this.#asOwn(match));
  }

  /** It begins at once, unless the player should hear which of several people plays, or that it will not count. */
  daily(match: Match): Promise<void> {
    const { preferences, finished } = this.#options;
    const own = this.#asOwn(match);
    const isPlain = people(preferences.current.seats).length === 1 && !finished.givenUp.count(own, this.#atStake());
    return isPlain ? this.#propose(own) : this.#invite(own);
  }

  async followLink(): Promise<void> {
    const { hash } = location;
    if (!hash) return;
    // Or a reload would invite the player again, in the middle of that very game.
    history.replaceState(null, '', location.pathname + location.search);
    withdrawNotice('link');
    try {
      const match = matchIn(hash);
      if (match) await this.#invite(this.#asOwn(match));
    } catch (error) {
      showError(error, 'link');
    }
  }

  /** A game for one is played under the player's own name, so that the history has it as theirs. */
  #asOwn(match: Match): Match {
    return playedBy(this.#options.preferences.ownName, match);
  }

  async #invite(match: Match): Promise<void> {
    const { finished } = this.#options;
    const isFinished = hasFinished(match, (await finished.tries()).tries);
    await this.#propose(match, (atStake) =>
      invitation(match, isFinished || finished.givenUp.count(match, atStake) > 0, atStake),
    );
  }

  /** The game that a new one would destroy. */
  #atStake(): SavedGame | undefined {
    const { current, saves, finished } = this.#options;
    current.save();
    saves.refresh();
    return finished.secure() ? saves.inProgress : saves.value;
  }

  async #propose(match: Match, question?: (atStake: SavedGame | undefined) => Question): Promise<void> {
    const { current, finished } = this.#options;
    const atStake = this.#atStake();
    const asked = question ? question(atStake) : atStake && replacing(atStake);
    if (asked && !(await ask(asked))) return;
    // Another tab may have begun a game while the question stood.
    const lost = this.#atStake();
    if (lost && lost.id !== atStake?.id) return this.#propose(match);
    const givenUp = finished.givenUp.count(match, lost);
    if (lost) finished.givenUp.add(lost);
    current.deal({ ...match, ...(givenUp > 0 && { givenUp }) });
  }
}
