type Attributes = Record<string, string>;

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element as Kind;
}

/** Strings among the children are set as text, never as markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** A screen reader would read a live region's text again, though it were the same. */
export function setText(element: Node, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function button(text: string, press: () => unknown, attributes: Attributes = {}): HTMLElement {
  const element = make('button', { type: 'button', class: 'button', ...attributes }, text);
  element.addEventListener('click', press);
  return element;
}

export const onClick = (id: string, handle: () => unknown): void => byId(id).addEventListener('click', handle);
