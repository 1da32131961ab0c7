import { make } from '../elements.js';
import type { Advice, Alternative } from '../generated/types.js';
import * as say from '../generated/words.js';
import { inTenths } from '../words/figures.js';

/** A hint's moves with their figures, closed until the player asks. Nothing, if no other move is really different. */
export function alternativesTo({ action, alternatives, runnerUp }: Advice): HTMLElement | undefined {
  const [advised] = alternatives;
  if (!advised || !runnerUp) return undefined;
  // An opening has fifteen moves, of only two kinds.
  const listed = action.type === 'flip_initial' ? [advised, runnerUp] : alternatives;
  const row = ({ title, worth }: Alternative): HTMLElement =>
    make('tr', {}, make('th', { scope: 'row' }, title), make('td', {}, inTenths(advised.worth - worth)));
  const headings = [say.hintMove(), say.hintCost()].map((name) => make('th', { scope: 'col' }, name));
  const table = make(
    'table',
    {},
    make('thead', {}, make('tr', {}, ...headings)),
    make('tbody', {}, ...listed.map(row)),
  );
  return make(
    'details',
    { class: 'gd-alternatives' },
    make('summary', { 'aria-keyshortcuts': 'C' }, say.hintCompare()),
    make('div', { tabindex: 0, role: 'group', 'aria-label': say.hintCompare() }, table),
  );
}
