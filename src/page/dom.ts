import type { Card } from './generated/types.js';

/** Text is always set as text, never as markup. */
export function create(className: string, text = '', tag = 'div'): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.textContent = text;
  return element;
}

/** An element that only repeats what the narration says. */
export function ornament(className: string, text = '', tag = 'span'): HTMLElement {
  const element = create(className, text, tag);
  element.setAttribute('aria-hidden', 'true');
  return element;
}

/** It goes before the page's own styles, so that those win a tie. */
export function addStyles(css: string, signal: AbortSignal, root?: Node): HTMLElement {
  const style = create('gd-styles', css, 'style');
  (root instanceof ShadowRoot ? root : document.head).prepend(style);
  signal.addEventListener('abort', () => style.remove());
  return style;
}

/** Writing the same value again would still cost a restyle, or a layout. */
export function setAttributes(element: Element | null, attributes: Record<string, string>): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
  }
}

export function setText(element: Node | null | undefined, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}

export function attach(badge: Element, parent: Element | null | undefined): void {
  if (!parent) badge.remove();
  else if (badge.parentElement !== parent) parent.append(badge);
}

const SUITS = { hearts: '♥', diamonds: '♦', clubs: '♣', spades: '♠' };

/** Gives a small card of ours its face. CSS draws it, so that it is no part of the host's text. */
export function setFace(element: Element, { rank, suit }: Card): void {
  setAttributes(element, { 'data-face': rank === '★' ? rank : `${rank}\n${SUITS[suit]}`, 'data-suit': suit });
}

export type Classed = readonly [element: Element | null | undefined, className: string];

/** Classes that we put on the host's elements. Each call takes back those that it does not repeat. */
export class Classes {
  #applied: readonly Classed[] = [];

  set(wanted: readonly Classed[]): void {
    for (const [element, name] of this.#applied) {
      const stays = wanted.some(([other, otherName]) => other === element && otherName === name);
      if (!stays) element?.classList.remove(name);
    }
    for (const [element, name] of wanted) element?.classList.toggle(name, true);
    this.#applied = wanted;
  }
}

let isHandingOver = false;

/** Runs a host's own code for a press that a stage has judged. Any click that it makes is not judged again. */
export function relaying(press: () => void): void {
  isHandingOver = true;
  try {
    press();
  } finally {
    isHandingOver = false;
  }
}

export const isRelaying = (): boolean => isHandingOver;

/** What an event happened to, even inside a shadow root. */
export function targetOf(event: Event): Element | undefined {
  const [target] = event.composedPath();
  return target instanceof Element ? target : undefined;
}

/** The document or shadow root that holds a node. */
export function rootOf(node: Node): Document | ShadowRoot {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root : document;
}

/** Whether an open dialog lies over this screen. */
export function isCovered(screen: Element): boolean {
  const root = rootOf(screen);
  const dialog = [...root.querySelectorAll('dialog[open]')].pop();
  return dialog ? !dialog.contains(screen) : root instanceof ShadowRoot && isCovered(root.host);
}

/** Whether an event belongs to a dialog, or a panel of ours, that lies over this screen. */
export function isForAnotherLayer(event: Event, screen: Element): boolean {
  return isCovered(screen) || !!targetOf(event)?.closest('.gd-tuner');
}
