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

/** Gives a function that takes the stylesheet out again. */
export function addStyles(css: string): () => void {
  const style = create('gd-styles', css, 'style');
  document.head.append(style);
  return () => style.remove();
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
