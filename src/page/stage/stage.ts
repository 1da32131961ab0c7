import type { Advice } from '../generated/types.js';
import { StageCore } from './core.js';

/** Directs a host's page: plays what the director plans, and tells the host what to draw and when. */
export class Stage extends StageCore {
  /** Null unless the viewer has a decision. */
  advise(): Advice | null {
    return this.guard.use((director) => director.advise()) ?? null;
  }

  /** Shows the advice, or says why there is none. */
  hint(): void {
    if (this.acceptsHint()) this.showHint(this.advise());
  }
}
