import type { Archive } from './archive.js';
import type { Request } from './grader.worker.js';
import { peopleIn, type Result } from './result.js';

/** Older games that were never graded are left so: an import must not set off an hour's work. */
const RECENT = 10;

/** A figure for each player asked about. None, if the worker could not run. */
function grade(request: Request): Promise<(number | null)[]> {
  const worker = new Worker(new URL('./grader.worker.ts', import.meta.url), { type: 'module' });
  worker.postMessage(request);
  return new Promise<(number | null)[]>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve([]);
  }).finally(() => worker.terminate());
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
    const figures = await grade({ record, players });
    const outcomes = result.outcomes.map((outcome) => ({
      ...outcome,
      pointsLost: figures[players.indexOf(outcome.id)] ?? outcome.pointsLost,
    }));
    await this.#archive.amend({ ...result, outcomes });
  }
}
