import { catalogue } from 'golf-director';
import { byId, make } from '../dom.js';

/** `start_game` sets these by `flip_mode`, so the catalogue of switches does not have them. */
const FLIP_MODES = [
  { name: 'Speed Golf', summary: 'After discarding a card from the deck, you must flip a card.' },
  { name: 'Endgame Flip', summary: 'Once anyone has one card left face down, you may flip after a discard.' },
];

/** Adds the game's house rules, by their names in `active_rules`, to the rules dialog. */
export function showRulesInForce(names: string[]): void {
  const inForce =
    names.length > 0 ? [...FLIP_MODES, ...catalogue().houseRules].filter(({ name }) => names.includes(name)) : [];
  const items = inForce.map(({ name, summary }) => make('li', {}, make('b', {}, `${name}. `), summary));
  const parts = [make('h3', {}, 'House rules in this game'), make('ul', {}, ...items)];
  byId('rules-in-force').replaceChildren(...(items.length > 0 ? parts : []));
}
