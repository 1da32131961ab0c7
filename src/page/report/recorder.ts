import { version } from '../generated/version.js';
import { type Happening, isDeal, MOST_HAPPENINGS, REPORT_VERSION, type Report, typeOf } from './format.js';
import { Scrubber } from './scrubber.js';

const MOST_ERRORS = 20;
/** The last message of each of these kinds stays however old it is, since the rest mean nothing without it. */
const SEATING = [/^room_(created|joined)$/, /^player_(joined|left)$/];

/** Remembers this hole and the one before it. Nothing is copied until a report is asked for. */
export class Recorder {
  readonly #scrubber = new Scrubber();
  #seating: (Happening | undefined)[] = [];
  readonly #happenings: Happening[] = [];
  readonly #errors: { at: number; error: unknown }[] = [];

  note(kind: Happening['kind'], data?: unknown): void {
    const happening = { at: Math.round(performance.now()), kind, data };
    this.#scrubber.learn(happening);
    if (isDeal(happening)) this.#forget(this.#happenings.map(isDeal).lastIndexOf(true));
    this.#forget(this.#happenings.push(happening) + SEATING.length - MOST_HAPPENINGS);
  }

  noteError(error: unknown): void {
    if (this.#errors.push({ at: Math.round(performance.now()), error }) > MOST_ERRORS) this.#errors.shift();
  }

  report(options: object, differences: string[]): Report {
    const all = [...this.#seating.flatMap((it) => it ?? []), ...this.#happenings];
    const describe = (error: unknown): string => (error instanceof Error ? `${error}\n${error.stack}` : `${error}`);
    return {
      format: 'golf-director report',
      version: REPORT_VERSION,
      versions: { golfDirector: version, browser: navigator.userAgent },
      differences,
      options,
      viewport: { width: innerWidth, height: innerHeight, pixelRatio: devicePixelRatio },
      happenings: all.map((happening) => this.#scrubber.happening(happening)),
      errors: this.#errors.map(({ at, error }) => ({ at, text: this.#scrubber.text(describe(error)) })),
    };
  }

  #forget(count: number): void {
    for (const old of this.#happenings.splice(0, count)) {
      this.#seating = SEATING.map((type, index) => (type.test(typeOf(old)) ? old : this.#seating[index]));
    }
  }
}
