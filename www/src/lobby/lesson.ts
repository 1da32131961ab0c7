import { cpu, type Match, person, STANDARD, YOU } from '../match/terms.js';

/** The guide covers every topic on any deal. The seed only gives every beginner the same one. */
export const LESSON: Match = {
  occasion: { kind: 'lesson' },
  terms: { ...STANDARD, seed: 48, seats: [person(YOU), cpu('Sofia')], strength: 'casual', holes: 1 },
};
