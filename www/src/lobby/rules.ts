import { type CardValue, catalogue, formatPoints, type Rank } from 'golf-director';
import { byId, make, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { rulesInForce } from '../match/choices.js';
import { gameOptions, type Setup } from '../match/terms.js';

const SIGNS = { hearts: '♥', spades: '♠', diamonds: '♦', clubs: '♣' };

/** The cards by what they are worth, the lowest first. A rank whose suits differ is listed by suit. */
function columns(values: CardValue[]): [cards: string, worth: string][] {
  const isPlain = ({ card, value }: CardValue): boolean => card.rank === `${value}`;
  const isSplit = (rank: Rank, worth: number): boolean =>
    values.some(({ card, value }) => card.rank === rank && value !== worth);
  const nameOf = ({ card: { rank, suit }, value }: CardValue): string =>
    rank === '★' ? say.rulesJoker() : isSplit(rank, value) ? rank + SIGNS[suit] : rank;

  const sorted = [...values].sort((a, b) => a.value - b.value);
  const plain = sorted.filter(isPlain).map(nameOf);
  const byWorth = new Map<string, Set<string>>();
  for (const entry of sorted) {
    const [worth, name] = isPlain(entry)
      ? [say.rulesAsShown(), say.rulesRange({ first: `${plain[0]}`, last: `${plain.at(-1)}` })]
      : [formatPoints(entry.value), nameOf(entry)];
    byWorth.set(worth, (byWorth.get(worth) ?? new Set<string>()).add(name));
  }
  return [...byWorth].map(([worth, names]) => [[...names].join(', '), worth]);
}

/** `<kbd>` is the only markup that a message may hold. The rest stays text. */
const withKeys = (text: string): (string | HTMLElement)[] =>
  text.split(/<\/?kbd>/).map((part, index) => (index % 2 === 1 ? make('kbd', {}, part) : part));

/** Fills the rules dialog in for one setup. */
export function showRules(setup: Setup): void {
  setText(byId('rules-opening'), say.rulesOpening({ cards: setup.openingFlips }));
  byId('rules-keys').replaceChildren(...withKeys(say.rulesKeys()));
  const rows = columns(catalogue(gameOptions(setup)).cardValues);
  byId('rules-cards').replaceChildren(...rows.map(([cards]) => make('th', { scope: 'col' }, cards)));
  byId('rules-worths').replaceChildren(...rows.map(([, worth]) => make('td', {}, worth)));

  const items = rulesInForce(setup).map(({ name, summary }) => make('li', {}, make('b', {}, `${name}. `), summary));
  const parts = [make('h3', {}, say.rulesInForce()), make('ul', {}, ...items)];
  byId('rules-in-force').replaceChildren(...(items.length > 0 ? parts : []));
}
