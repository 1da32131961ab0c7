import { make } from '../elements.js';
import type { Setting } from './settings.js';

const STEP = 5;
/** The slider reaches this many times the usual value, and the box beside it any value that the stage takes. */
const REACH = 4;
const SHORTEST_SCALE = 500;
const LONGEST = 60_000;

export interface Slider {
  element: HTMLElement;
  /** Shows the setting's value, however it was changed. */
  refresh(): void;
}

export function slider(setting: Setting): Slider {
  const { path, meaning, default: usual } = setting.row;
  const max = Math.min(Math.max(REACH * usual, REACH * setting.original, SHORTEST_SCALE), LONGEST);
  const shared = { min: 0, 'aria-describedby': `${path}-meaning` };
  const range = make('input', { ...shared, type: 'range', max, step: STEP, 'aria-label': path });
  const number = make('input', {
    ...shared,
    type: 'number',
    max: LONGEST,
    required: '',
    'aria-label': `${path} in ms`,
  });
  const about = make('small', { id: `${path}-meaning` }, `${meaning}. Was ${setting.original}`);
  const element = make('div', { class: 'setting' }, make('code', {}, setting.key), range, number, about);

  for (const input of [range, number]) {
    input.addEventListener('input', () => {
      if (input.validity.valid) setting.value = input.valueAsNumber;
    });
  }
  number.addEventListener('change', () => number.reportValidity());
  number.addEventListener('blur', () => show(number));
  const show = (input: HTMLInputElement): void => {
    input.value = `${setting.value}`;
  };
  return {
    element,
    refresh() {
      show(range);
      // What is being typed is left alone, even while it is no number.
      if (!number.matches(':focus')) show(number);
      range.setAttribute('aria-valuetext', `${setting.value} ms`);
      element.classList.toggle('changed', setting.isChanged);
    },
  };
}
