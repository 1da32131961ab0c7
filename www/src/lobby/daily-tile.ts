import { byId, onClick, setText } from '../dom.js';
import * as say from '../generated/words.js';
import type { Stores } from '../history/finished-games.js';
import { dailyDeal, today } from '../match/daily.js';
import { YOU } from '../match/names.js';
import { peopleIn } from '../match/result.js';
import { type Match, people } from '../match/terms.js';
import type { Try } from '../match/tries.js';
import { points } from '../ui/words.js';

/** A timeout set for midnight would be late on a device that has slept. */
const CHECK_THE_DATE_MS = 1000;

interface DailyTileOptions extends Stores {
  play(match: Match): void;
  resume(): void;
  share(game: Try): void;
}

const isDailyBy = (names: string[], date: string, { occasion, terms }: Match): boolean =>
  occasion.kind === 'daily' && occasion.date === date && people(terms.seats).some(({ name }) => names.includes(name));

function noteOn(game: Try | undefined): string {
  const [own] = game ? peopleIn(game) : [];
  if (!game || !own) return say.lobbyDailyNote();
  const values = { points: points(own.total), attempt: game.attempt };
  return game.attempt > 1 ? say.lobbyDailyTried(values) : say.lobbyDailyPlayed(values);
}

/** The lobby's button for today's deal. It plays it, resumes it or shares its result. */
export class DailyTile {
  readonly #options: DailyTileOptions;
  #watch: ReturnType<typeof setInterval> | undefined;
  /** The day and the player that the note is about. */
  #subject = '';

  constructor(options: DailyTileOptions) {
    this.#options = options;
    onClick('daily', () => this.#press());
    options.preferences.addEventListener('change', () => this.#drawIfStale());
    options.finished.archive.addEventListener('change', () => this.#draw());
    addEventListener('visibilitychange', () => this.#draw());
  }

  /** The note is kept true only while the lobby is shown. */
  setShown(isShown: boolean): void {
    clearInterval(this.#watch);
    this.#watch = isShown ? setInterval(() => this.#drawIfStale(), CHECK_THE_DATE_MS) : undefined;
    void this.#draw();
  }

  async #firstFinished(date: string): Promise<Try | undefined> {
    const { finished, preferences } = this.#options;
    return (await finished.tries()).tries.find((game) => isDailyBy([preferences.ownName], date, game));
  }

  async #press(): Promise<void> {
    const { preferences, saves, play, resume, share } = this.#options;
    const date = today();
    const game = await this.#firstFinished(date);
    if (saves.inProgress && isDailyBy([preferences.ownName, YOU], date, saves.inProgress)) resume();
    else if (game) share(game);
    else play(dailyDeal(date));
  }

  #subjectNow(): string {
    return `${today()} ${this.#options.preferences.ownName}`;
  }

  #drawIfStale(): void {
    if (this.#subject !== this.#subjectNow()) void this.#draw();
  }

  async #draw(): Promise<void> {
    if (this.#watch === undefined) return;
    this.#subject = this.#subjectNow();
    setText(byId('daily-note'), noteOn(await this.#firstFinished(today())));
  }
}
