/** Grows an element and lets it back. The browser plays this by itself, with no script in its frames. */
export function swell(element: HTMLElement, scale: number, duration: number): void {
  element.animate({ transform: ['none', `scale(${scale})`, 'none'] }, { duration, easing: 'ease-in-out' });
}
