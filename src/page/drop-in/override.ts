import { NEEDS } from './contract/needs.js';
import type { Game, GameMethods } from './game.js';

/** Shadows an object's members. Gives a function that takes the shadows away again. */
export function override<Target extends object>(target: Target, members: Partial<Target>): () => void {
  const before = Object.keys(members).map((name) => [name, Object.getOwnPropertyDescriptor(target, name)] as const);
  Object.assign(target, members);
  return () => {
    for (const [name, descriptor] of before) {
      if (descriptor) Object.defineProperty(target, name, descriptor);
      else Reflect.deleteProperty(target, name);
    }
  };
}

/** The game's methods as they are now, callable after they have been overridden. */
export function originals(game: Game): GameMethods {
  const names = NEEDS.flatMap(({ kind, name }) => (kind === 'method' && name.match(/^game\.(.+)/)?.[1]) || []);
  const bound = names.map((name) => {
    const method: unknown = Reflect.get(game, name);
    return [name, typeof method === 'function' ? method.bind(game) : undefined];
  });
  return Object.fromEntries(bound);
}
