import { type Catalogue, catalogue } from 'golf-director';

let known: Catalogue | undefined;

/** The package's catalogue, fetched once. */
export function choices(): Catalogue {
  known ??= catalogue();
  return known;
}

/** The flip mode, if it is not the plain one, and the house rules that are on. */
export function rulesInForce(setup: { flipMode: string; houseRules: string[] }): { name: string; summary: string }[] {
  const [, ...flipModes] = choices().flipModes;
  const on = [setup.flipMode, ...setup.houseRules];
  return [...flipModes, ...choices().houseRules].filter(({ key }) => on.includes(key));
}
