import type { Host } from '../engine/host.js';
import type { StageOptions } from '../engine/options.js';
import type { Advice } from '../generated/types.js';
import { StageCore } from '../stage/core.js';
import { PARTS } from './index.js';

/**
 * Directs a host's page: plays what the director plans, and tells the host what to draw and when. It fires `move`, a
 * `CustomEvent` whose `detail` is a `GolfEvent`, for each thing that happens as it is shown.
 */
export class Stage extends StageCore {
  constructor(host: Host, options: StageOptions = {}) {
    super(host, options, PARTS);
  }

  /** Null unless the viewer has a decision. */
  advise(): Advice | null {
    return this.ask((director) => director.advise()) ?? null;
  }

  /** Shows the advice, or says why there is none. */
  hint(): void {
    if (this.acceptsHint()) this.showHint(this.advise());
  }
}
