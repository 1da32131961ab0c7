import { version, type WasmSource } from '../engine/loader.js';
import { review } from '../engine/review.js';
import type { PlayerId, Review } from '../generated/types.js';
import { pageOverrides } from '../words/translator.js';
import type { Answer, Question } from './worker.js';

/** A worker would resolve an address against its own script. With no document there is no such worker either. */
const absolute = (url: string | URL): string =>
  'document' in globalThis ? new URL(url, document.baseURI).href : String(url);

/** Has reviews worked out in a worker. Where none can run, as in Firefox before 114, it does them here. */
export class Analyst {
  readonly #wasm: Question['wasm'];
  readonly #waiting = new Map<number, (answer: Answer | null) => void>();
  #worker: Worker | null = null;
  #asked = 0;

  constructor(startWorker: () => Worker, wasm: WasmSource) {
    this.#wasm = typeof wasm === 'string' || wasm instanceof URL ? absolute(wasm) : wasm;
    try {
      this.#worker = startWorker();
      this.#worker.onmessage = ({ data }) => this.#hear(data);
      this.#worker.onerror = () => this.#giveUp('It could not be loaded.');
    } catch (error) {
      this.#giveUp(String(error));
    }
  }

  async review(record: unknown, player: PlayerId | undefined): Promise<Review> {
    const answer = await new Promise<Answer | null>((resolve) => {
      if (!this.#worker) return resolve(null);
      const question: Question = {
        id: ++this.#asked,
        version,
        wasm: this.#wasm,
        record,
        player,
        words: pageOverrides(),
      };
      this.#worker.postMessage(question);
      this.#waiting.set(question.id, resolve);
    });
    if (answer && 'refusal' in answer) throw new Error(answer.refusal);
    return answer && 'review' in answer ? answer.review : review(record, player === undefined ? {} : { player });
  }

  /** Whatever is still being worked out is never answered. */
  stop(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#waiting.clear();
  }

  #hear(answer: Answer): void {
    if ('failure' in answer) this.#giveUp(answer.failure);
    this.#waiting.get(answer.id)?.(answer);
    this.#waiting.delete(answer.id);
  }

  #giveUp(cause: string): void {
    console.warn(`golf-director: the review does without its worker, so the page may pause. ${cause}`);
    for (const resolve of this.#waiting.values()) resolve(null);
    this.stop();
  }
}
