import type { BaseHost } from '../engine/host.js';
import type { Part } from '../generated/types.js';
import type { Decorator } from '../stage/decorations.js';
import type { StageServices } from '../stage/services.js';
import { discardHistory } from './discard-history.js';
import { finalTurn } from './final-turn.js';
import { inspector } from './inspector.js';
import { keyboard } from './keyboard.js';
import { pairMarker } from './pair-marker.js';
import { thinking } from './thinking.js';

/** The parts that live on the page. The others are plans and cues, which the director leaves out. */
export function decorators(host: BaseHost, stage: StageServices, signal: AbortSignal): [Part | null, Decorator][] {
  const parts: [Part | null, Decorator][] = [
    ['discard-history', discardHistory(host)],
    ['final-turn', finalTurn(host)],
    ['thinking', thinking(host)],
    ['pair-marker', pairMarker(host)],
  ];
  // A host that handles its own input has its own focus and tooltips too.
  if (host.input ?? host.relay)
    parts.push(['keyboard', keyboard(host, stage, signal)], [null, inspector(host, stage, signal)]);
  return parts;
}
