import { portrait } from 'golf-director/table';
import { byId, make, setText } from '../dom.js';
import * as say from '../generated/words.js';
import { choices } from '../match/choices.js';
import { cpu, type Seat, STANDARD } from '../match/terms.js';
import type { Preferences, Settings } from '../storage/settings.js';
import { bindSeatList } from './seat-list.js';
import { isFull, joined, without } from './seating.js';

type Control = HTMLInputElement | HTMLSelectElement;

const controls = (): Control[] => [...document.querySelectorAll<Control>('#lobby [name], #preferences [name]')];
const seatOfCpu = (seats: Seat[], name: string): number => seats.findIndex((seat) => seat.isCpu && seat.name === name);

function choice(name: string, value: string, title: string, note: string, ...picture: HTMLElement[]): HTMLElement {
  const text = make('span', {}, make('b', {}, title), ' ', make('small', {}, note));
  return make('label', { class: 'choice' }, make('input', { type: 'checkbox', name, value }), ...picture, text);
}

function build(): void {
  const { houseRules, personalities, limits, strengths, flipModes } = choices();
  const fill = (name: keyof Settings, options: HTMLOptionElement[]): void =>
    document.querySelector(`#lobby [name="${name}"]`)?.append(...options);

  byId('opponent-choices').append(
    ...personalities.map(({ name, style }) => choice('opponents', name, name, style, portrait(cpu(name), 0))),
  );
  byId('rule-choices').append(...houseRules.map(({ key, name, summary }) => choice('houseRules', key, name, summary)));
  for (const name of ['holes', 'decks', 'openingFlips'] as const) {
    const { least, most } = limits[name];
    const numbers = Array.from({ length: most - least + 1 }, (_, step) => new Option(`${least + step}`));
    fill(name, numbers);
  }
  fill(
    'strength',
    strengths.map((key) => new Option(say.lobbyStrengthName({ strength: key }), key)),
  );
  fill(
    'flipMode',
    flipModes.map(({ key, name }) => new Option(name, key)),
  );
  const [inLobby, inMenu] = document.querySelectorAll<HTMLSelectElement>('select[name="speed"]');
  inMenu?.append(...[...(inLobby?.options ?? [])].map((option) => option.cloneNode(true)));
  byId('haptics').hidden = !('vibrate' in navigator);
}

function show(settings: Settings): void {
  for (const control of controls()) {
    const value = settings[control.name as keyof Settings];
    if (control.type !== 'checkbox') control.value = `${value}`;
    else if (control.name === 'opponents') control.checked = seatOfCpu(settings.seats, control.value) >= 0;
    else control.checked = control.name === 'houseRules' ? settings.houseRules.includes(control.value) : value === true;
  }
  for (const box of byId('opponent-choices').querySelectorAll('input')) {
    box.disabled = isFull(settings.seats) && !box.checked;
  }
  const { houseRules, flipMode, openingFlips } = settings;
  const changed =
    houseRules.length + Number(flipMode !== STANDARD.flipMode) + Number(openingFlips !== STANDARD.openingFlips);
  setText(byId('rule-count'), say.lobbyRulesOn({ rules: changed }));
  setText(byId('flip-summary'), choices().flipModes.find(({ key }) => key === flipMode)?.summary ?? '');
}

/** A rule brings in the one that it needs, and leaves with it. */
function toggledRule(on: string[], key: string, isOn: boolean): string[] {
  const needOf = (rule: string): string | null | undefined =>
    choices().houseRules.find((entry) => entry.key === rule)?.needs;
  return isOn
    ? [...new Set([...on, key, needOf(key) ?? key])]
    : on.filter((rule) => rule !== key && needOf(rule) !== key);
}

function changeFrom(control: Control, settings: Settings): Partial<Settings> {
  const { name, value } = control;
  const { seats, houseRules } = settings;
  if (control.type !== 'checkbox') {
    return { [name]: typeof settings[name as keyof Settings] === 'number' ? Number(value) : value };
  }
  if (name === 'houseRules') return { houseRules: toggledRule(houseRules, value, control.checked) };
  if (name !== 'opponents') return { [name]: control.checked };
  const seat = seatOfCpu(seats, value);
  return { seats: seat < 0 ? joined(seats, cpu(value)) : without(seats, seat) };
}

/** Builds the lobby's and the menu's controls, and keeps them and the preferences in step. */
export function bindSettings(preferences: Preferences): void {
  build();
  bindSeatList(preferences, choices().limits.seats.most);
  show(preferences.current);
  preferences.addEventListener('change', () => show(preferences.current));
  for (const control of controls()) {
    control.addEventListener('change', () => preferences.change(changeFrom(control, preferences.current)));
  }
}
