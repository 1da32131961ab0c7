import { button as plainButton } from '../../src/page/elements.js';

export { setAttributes, setText } from '../../src/page/dom.js';
export { make } from '../../src/page/elements.js';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** A button in this page's style. */
export const button = (text: string, press: () => unknown, attributes: Record<string, string> = {}): HTMLElement =>
  plainButton({ class: 'button', ...attributes }, press, text);

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
