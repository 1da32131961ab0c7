import { make } from '../elements.js';
import type { Advice, Alternative } from '../generated/types.js';
import * as say from '../generated/words.js';
import { inTenths } from '../words/figures.js';

/** A hint's moves with their figures. Nothing, if no other move is really different. */
export function alternativesTo({ action, alternatives, runnerUp }: Advice): HTMLElement | undefined {
  const [advised] = alternatives;
  if (!advised || !runnerUp) return undefined;
  // An opening has fifteen moves, of only two kinds.
  const listed = action.type === 'flip_initial' ? [advised, runnerUp] : alternatives;
  const row = ({ title, worth }: Alternative): HTMLElement =>
    make('tr', {}, make('th', { scope: 'row' }, title), make('td', {}, inTenths(advised.worth - worth)));
  const headings = [say.hintMove(), say.hintCost()].map((name) => make('th', { scope: 'col' }, name));
  return make(
    'table',
    { 'aria-label': say.hintCompare() },
    make('thead', {}, make('tr', {}, ...headings)),
    make('tbody', {}, ...listed.map(row)),
  );
}
