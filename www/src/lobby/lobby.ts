import { type Card, catalogue } from 'golf-director';
import { byId, make, setText } from '../dom.js';
import { MAX_OPPONENTS, type Preferences, RANGES, type Settings } from '../storage/settings.js';
import { backOf, cardElement } from '../table/card-face.js';

const NEEDS_JOKERS = ['lucky_swing', 'eagle_eye'];
const DISPLAYED: Card[] = [
  { rank: '2', suit: 'diamonds', deck_id: 0 },
  { rank: 'K', suit: 'spades', deck_id: 0 },
  { rank: 'Q', suit: 'hearts', deck_id: 0 },
  { rank: 'A', suit: 'clubs', deck_id: 0 },
];

type Control = HTMLInputElement | HTMLSelectElement;

const controls = (): Control[] => [...document.querySelectorAll<Control>('#lobby [name], #preferences [name]')];

function choice(name: keyof Settings, value: string, title: string, note: string): HTMLElement {
  const text = make('span', {}, make('b', {}, title), ' ', make('small', {}, note));
  return make('label', { class: 'choice' }, make('input', { type: 'checkbox', name, value }), text);
}

function build(): void {
  const { houseRules, personalities } = catalogue();
  byId('lobby-cards').append(...[backOf(0), ...DISPLAYED].map((look) => cardElement(look)));
  byId('opponent-choices').append(...personalities.map(({ name, style }) => choice('opponents', name, name, style)));
  byId('rule-choices').append(...houseRules.map(({ key, name, summary }) => choice('houseRules', key, name, summary)));
  for (const name of ['holes', 'decks', 'openingFlips'] as const) {
    const [least, most] = RANGES[name];
    const options = Array.from({ length: most - least + 1 }, (_, step) => new Option(`${least + step}`));
    byId('lobby')
      .querySelector(`[name="${name}"]`)
      ?.append(...options);
  }
  const [inLobby, inMenu] = document.querySelectorAll<HTMLSelectElement>('select[name="speed"]');
  inMenu?.append(...[...(inLobby?.options ?? [])].map((option) => option.cloneNode(true)));
}

function show(settings: Settings): void {
  for (const control of controls()) {
    const value = settings[control.name as keyof Settings];
    if (control.type !== 'checkbox') control.value = `${value}`;
    else control.checked = Array.isArray(value) ? value.includes(control.value) : value === true;
  }
  const changed =
    settings.houseRules.length + Number(settings.flipMode !== 'never') + Number(settings.openingFlips !== 2);
  setText(byId('rule-count'), changed > 0 ? `${changed} on` : 'none');
}

/** A sixth opponent takes the place of the first chosen, and the last one cannot be sent away. */
function toggled(settings: Settings, { name, value, checked }: HTMLInputElement): Partial<Settings> {
  if (name === 'muted') return { muted: checked };
  const list = name === 'opponents' ? settings.opponents : settings.houseRules;
  const next = checked ? [...list, value] : list.filter((entry) => entry !== value);
  if (name === 'opponents') return { opponents: next.length > 0 ? next.slice(-MAX_OPPONENTS) : list };
  if (checked && NEEDS_JOKERS.includes(value)) return { houseRules: [...new Set([...next, 'use_jokers'])] };
  return { houseRules: next.includes('use_jokers') ? next : next.filter((key) => !NEEDS_JOKERS.includes(key)) };
}

/** Builds the lobby's and the menu's controls, and keeps them and the preferences in step. */
export function bindSettings(preferences: Preferences): void {
  build();
  show(preferences.current);
  preferences.addEventListener('change', () => show(preferences.current));
  for (const control of controls()) {
    control.addEventListener('change', () => {
      const { name, value } = control;
      if (control instanceof HTMLInputElement && control.type === 'checkbox') {
        preferences.change(toggled(preferences.current, control));
      } else preferences.change({ [name]: name in RANGES ? Number(value) : value });
    });
  }
}

/** The messages that set up the game that these settings describe. */
export function openingMessages(settings: Settings): object[] {
  const { opponents, strength, decks, holes, openingFlips, flipMode, houseRules } = settings;
  const switches = Object.fromEntries(houseRules.map((key) => [key, true]));
  return [
    { type: 'create_room', player_name: 'You' },
    ...opponents.map((name) => ({ type: 'add_cpu', profile_name: name, strength })),
    { type: 'start_game', decks, rounds: holes, initial_flips: openingFlips, flip_mode: flipMode, ...switches },
  ];
}
