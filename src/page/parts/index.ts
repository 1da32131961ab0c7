import { addStyles, rootOf } from '../dom.js';
import type { Parts } from '../stage/part.js';
import { discardHistory } from './discard-history.js';
import { finalTurn } from './final-turn.js';
import { inspector } from './inspector.js';
import { keyboard } from './keyboard.js';
import { pairMarker } from './pair-marker.js';
import css from './parts.css';
import { thinking } from './thinking.js';

/** The parts that live on the page. The others are plans and cues, which the director leaves out. */
export const PARTS: Parts = {
  styles: ({ scenery, signal }) => void addStyles(css, signal, rootOf(scenery.screen)),
  'discard-history': discardHistory,
  'final-turn': finalTurn,
  thinking,
  'pair-marker': pairMarker,
  keyboard,
  inspector,
};
