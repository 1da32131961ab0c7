import { cpu, type Match, person, STANDARD, YOU } from './terms.js';

/** Its seed was picked so that a player who follows the guide meets every topic. */
export const LESSON: Match = {
  occasion: { kind: 'lesson' },
  terms: { ...STANDARD, seed: 48, seats: [person(YOU), cpu('Sofia')], strength: 'casual', holes: 1 },
};
