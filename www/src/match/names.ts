// People's names. Whether it was typed, stored or sent in a link, a name is what `makeName` makes of it.

import * as v from 'valibot';
import * as say from '../generated/words.js';

// These two are stored and compared in English, whatever language they are shown in.
/** The name of someone who plays alone and has given none. */
export const YOU = 'You';
/** For someone at a shared table who has given no name. A number follows it. */
export const PLAYER = 'Player';

const NUMBERED_PLAYER = new RegExp(`^${PLAYER} (\\d+)$`);

const MOST_LETTERS = 20;
/** In UTF-16 units. It leaves room for twenty letters that each carry a mark, and keeps a link short. */
const MOST_UNITS = 40;

const GRAPHEMES = new Intl.Segmenter();
/** What could reverse the line that a name stands in, and halves of a character. */
const UNSAFE = /[\p{Bidi_Control}\p{Surrogate}]/gu;
const LINE_BREAKS_AND_CONTROLS = /[\p{Control}\p{Line_Separator}\p{Paragraph_Separator}]/gu;
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}]/u;

/** Marks do not count, so normalising adds no letters. Graphemes would not do: browsers differ on what one is. */
const letters = (text: string): number => text.normalize().match(/[^\p{Mark}\p{Join_Control}]/gu)?.length ?? 0;
const fits = (text: string): boolean => text.length <= MOST_UNITS && letters(text) <= MOST_LETTERS;

/** The longest beginning of a name that `accepts` takes. It never ends within what reads as one character. */
export function shortened(name: string, accepts: (beginning: string) => boolean): string {
  let kept = '';
  for (const { segment } of GRAPHEMES.segment(name)) {
    if (!accepts(kept + segment)) break;
    kept += segment;
  }
  return kept.trimEnd();
}

const withoutUnsafe = (text: string): string => text.replace(UNSAFE, '');

/** Empty if the text has nothing to show. A name comes back from it unchanged. */
export function makeName(text: string): string {
  const name = shortened(withoutUnsafe(text).replace(LINE_BREAKS_AND_CONTROLS, ' ').normalize().trim(), fits);
  return VISIBLE.test(name) ? name : '';
}

const withNumber = (name: string, number: number | string): string =>
  makeName(`${shortened(name, (stem) => fits(`${stem} ${number}`))} ${number}`);

/** The name with the lowest number after it that makes it new: "Ann 2". */
export function numbered(name: string, taken: string[], from: number): string {
  const candidate = withNumber(name, from);
  return taken.includes(candidate) ? numbered(name, taken, from + 1) : candidate;
}

export const isTyped = (name: string): boolean => name !== YOU && !NUMBERED_PLAYER.test(name);

/** A name that was not typed is shown in the page's own language. */
export function shownName(name: string): string {
  const [, number] = NUMBERED_PLAYER.exec(name) ?? [];
  if (number) return withNumber(say.namePlayer(), number);
  return name === YOU ? makeName(say.nameYou()) || YOU : name;
}

/** The reverse of `shownName`. */
export function storedName(shown: string): string {
  const [number = '1'] = /\d+$/.exec(shown) ?? [];
  return [YOU, `${PLAYER} ${number}`].find((name) => shownName(name) === shown) ?? shown;
}

/** Seats as a release may have stored them: with names that were translated, never made, or turn out the same. */
export function withMadeNames<Seat extends { name: string; isCpu: boolean }>(seats: Seat[]): Seat[] {
  const [taken, isShared]: [string[], boolean] = [[], seats.filter(({ isCpu }) => !isCpu).length > 1];
  return seats.map((seat) => {
    if (seat.isCpu) return seat;
    const made = makeName(seat.name);
    const meant = isShared && storedName(made) === YOU ? made : storedName(made);
    const name = !meant ? numbered(PLAYER, taken, 1) : taken.includes(meant) ? numbered(meant, taken, 2) : meant;
    taken.push(name);
    return { ...seat, name };
  });
}

/** Text that some release could have taken as a name. */
export const NameText = v.pipe(
  v.string(),
  v.check((text) => letters(text) <= MOST_LETTERS),
);
export const Name = v.pipe(NameText, v.transform(makeName));

/** Stops a field at the longest name. `maxlength` cannot, since it counts UTF-16 units. */
export function limitToName(field: HTMLInputElement): void {
  field.addEventListener('input', (event) => {
    if (!(event as InputEvent).isComposing && !fits(field.value)) field.value = makeName(field.value);
  });
}
