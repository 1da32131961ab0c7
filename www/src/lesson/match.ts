import { cpu, type Match, person, STANDARD, YOU } from '../match/terms.js';

/** On this deal the advised moves are the ones that the guide teaches, and they win. A test holds it to that. */
export const LESSON: Match = {
  occasion: { kind: 'lesson' },
  terms: { ...STANDARD, seed: 457, seats: [person(YOU), cpu('Sofia')], strength: 'casual', holes: 1 },
};
