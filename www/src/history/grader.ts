import { reviewInWorker } from 'golf-director';
import { peopleIn, type Result } from '../match/result.js';
import type { Archive } from './archive.js';

/** Older games that were never graded are left so: an import must not set off an hour's work. */
const RECENT = 10;

/** In the mean hole. Null where the record has no hole that can be judged. */
async function pointsLostBy(player: string, record: unknown): Promise<number | null> {
  try {
    const { holes, totals } = await reviewInWorker(record, { player });
    return holes.length > 0 ? totals.pointsLost / holes.length : null;
  } catch {
    // The review's own dialog says what is wrong with a record.
    return null;
  }
}

/** Fills in the points that people lost, in the background. A game that is missed waits for the next call. */
export class Grader {
  readonly #archive: Archive;
  #work: Promise<void> = Promise.resolve();

  constructor(archive: Archive) {
    this.#archive = archive;
  }

  catchUp(): void {
    const gradeRecent = async (): Promise<void> => {
      const recent = (await this.#archive.results()).slice(-RECENT).reverse();
      for (const result of recent) await this.#grade(result);
    };
    // Whoever files a game or opens the history has told the player of any trouble with storage.
    this.#work = this.#work.then(gradeRecent).catch(() => undefined);
  }

  async #grade(result: Result): Promise<void> {
    const players = peopleIn(result).flatMap(({ id, pointsLost }) => (pointsLost === null ? id : []));
    const record = players.length > 0 && (await this.#archive.record(result.id));
    if (!record) return;
    const figures = new Map<string, number | null>();
    for (const player of players) figures.set(player, await pointsLostBy(player, record));
    const outcomes = result.outcomes.map((outcome) => ({
      ...outcome,
      pointsLost: figures.get(outcome.id) ?? outcome.pointsLost,
    }));
    await this.#archive.amend({ ...result, outcomes });
  }
}
