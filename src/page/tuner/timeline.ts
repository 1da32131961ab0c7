/** A plan, drawn: a lane for each card, label and mark, and one for each kind of cue. */

import { make } from '../elements.js';
import type { Cue, Mark, Plan, Sprite } from '../generated/types.js';

const SUITS = { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' };

interface Lane {
  name: string;
  kind: 'sprite' | 'mark' | 'cue';
  spans: { from: number; until: number }[];
  /** Keyframes, or the moments of cues. */
  points: number[];
}

function spriteLane({ subject, from, until, body, turn }: Sprite): Lane {
  const card = subject.kind === 'card' && subject.card;
  const name = card ? card.rank + SUITS[card.suit] : subject.kind === 'label' ? `“${subject.text}”` : subject.kind;
  return { name, kind: 'sprite', spans: [{ from, until }], points: [...body, ...turn].map(({ at }) => at) };
}

/** Marks of one state share a lane, and so do cues of one name. */
function sharedLanes(marks: Mark[], cues: Cue[]): Lane[] {
  const nameOf = ({ effect }: Cue): string => (effect.kind === 'sound' ? `♪ ${effect.sound}` : effect.kind);
  return [
    ...[...new Set(marks.map(({ state }) => state))].map(
      (name): Lane => ({ name, kind: 'mark', spans: marks.filter(({ state }) => state === name), points: [] }),
    ),
    ...[...new Set(cues.map(nameOf))].map((name): Lane => {
      const points = cues.filter((cue) => nameOf(cue) === name).map(({ at }) => at);
      return { name, kind: 'cue', spans: [], points };
    }),
  ];
}

export function timeline({ kind, duration, sprites, marks, cues }: Plan): HTMLElement {
  const share = (time: number): string => `${(100 * time) / (duration || 1)}%`;
  const row = ({ name, kind, spans, points }: Lane): HTMLElement => {
    const times = [...spans.flatMap(({ from, until }) => [from, until]), ...points].map(Math.round);
    const label = `At ${[...new Set(times)].sort((a, b) => a - b).join(', ')} ms`;
    const track = make(
      'div',
      { class: `track ${kind}`, role: 'img', 'aria-label': label, title: label },
      ...spans.map(({ from, until }) => make('span', { style: `left:${share(from)};width:${share(until - from)}` })),
      ...[...new Set(points)].map((at) => make('i', { style: `left:${share(at)}` })),
    );
    return make('tr', {}, make('th', { scope: 'row' }, name), make('td', {}, track));
  };
  const caption = make('caption', {}, make('b', {}, kind), ` takes ${Math.round(duration)} ms`);
  const ticks = [0, duration / 2, duration].map((time) => make('small', {}, `${Math.round(time)}`));
  const scale = make(
    'tr',
    {},
    make('th', { scope: 'row' }, make('small', {}, 'ms')),
    make('td', {}, make('div', { class: 'scale' }, ...ticks)),
  );
  return make(
    'table',
    {},
    caption,
    make('thead', {}, scale),
    make('tbody', {}, ...[...sprites.map(spriteLane), ...sharedLanes(marks, cues)].map(row)),
  );
}
