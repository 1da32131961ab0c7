import type { Place } from '../generated/types.js';
import type { Stage } from '../parts/stage.js';
import type { Screen } from './screen.js';

/** A press that moves fewer pixels than this is a tap. */
const THRESHOLD = 8;

interface Target {
  place: Place;
  element: HTMLElement;
  box: DOMRect;
}

interface Gesture {
  pointer: number;
  source: Place;
  /** Where it was pressed. */
  x: number;
  y: number;
  /** Once it is a drag: where the card then lay, from the holding place, and how much the page has enlarged the table. */
  origin?: { x: number; y: number; scale: number };
  latest?: PointerEvent;
  targets?: Target[];
  over?: Target | undefined;
}

/**
 * Lets a card be dragged from a pile to a slot or to the discards. A drag is two presses: the stage decides what
 * each means, and its plan takes the held card from wherever it then is.
 */
export class Drag {
  readonly #stage: Stage;
  readonly #screen: Screen;
  readonly #grip: HTMLElement;
  #gesture: Gesture | undefined;
  #hasDragged = false;

  constructor(stage: Stage, screen: Screen, signal: AbortSignal) {
    this.#stage = stage;
    this.#screen = screen;
    this.#grip = screen.view.piles.grip;
    const on = <Name extends keyof WindowEventMap>(name: Name, handle: (event: WindowEventMap[Name]) => unknown) =>
      addEventListener(name, handle, { signal, capture: true });
    const isOurs = ({ pointerId }: PointerEvent): boolean => pointerId === this.#gesture?.pointer;
    on('pointerdown', (event) => event.isPrimary && this.#press(event));
    on('pointermove', (event) => isOurs(event) && this.#move(event));
    on('pointerup', (event) => isOurs(event) && this.#letGo(this.#gesture?.over));
    on('pointercancel', (event) => isOurs(event) && this.#letGo());
    on('keydown', ({ key }) => key === 'Escape' && this.#letGo());
    for (const change of ['resize', 'scroll'] as const) on(change, () => this.#gesture?.origin && this.#letGo());
    // A mouse ends its drag with a click, which would be a third press.
    on('click', (event) => {
      if (this.#hasDragged && event.detail > 0) event.stopPropagation();
      this.#hasDragged = false;
    });
    signal.addEventListener('abort', () => this.end());
  }

  /** The held card is away from its place. */
  get isActive(): boolean {
    return this.#grip.classList.contains('dragged');
  }

  /** Call it when the table has replied. A card that is under the finger already does not fly there. */
  catchUp(): void {
    if (!this.#gesture?.origin) return;
    this.#stage.skip();
    if (this.#gesture?.latest) this.#move(this.#gesture.latest);
  }

  /** The card has been played, so its place is empty and goes back at once. */
  end(): void {
    if (!this.isActive) return;
    this.#highlight(undefined);
    this.#gesture = undefined;
    this.#grip.className = '';
    this.#screen.element.toggleAttribute('data-dragging', false);
    this.#grip.style.transform = '';
    this.#screen.root.classList.remove('touch-drag');
  }

  #press(event: PointerEvent): void {
    const { pointerId: pointer, button, clientX: x, clientY: y } = event;
    const pressed = this.#stage.placeOf(event.composedPath()[0] ?? null);
    const source = this.#stage.board?.draggable.find(({ kind }) => kind === pressed?.kind);
    this.#hasDragged = false;
    if (this.isActive) return;
    this.#gesture = source && button === 0 ? { pointer, source, x, y } : undefined;
  }

  #move(event: PointerEvent): void {
    const { clientX, clientY, pointerType } = event;
    const gesture = this.#gesture;
    if (!gesture) return;
    gesture.latest = event;
    const [dx, dy] = [clientX - gesture.x, clientY - gesture.y];
    if (!gesture.origin && Math.hypot(dx, dy) >= THRESHOLD) this.#lift(gesture, pointerType === 'touch');
    if (!gesture.origin || !this.isActive) return;
    const { x, y, scale } = gesture.origin;
    this.#grip.style.transform = `translate(${(x + dx) / scale}px, ${(y + dy) / scale}px)`;
    // Measured once, so that following the finger needs no layout.
    if (this.#stage.board?.held) gesture.targets ??= this.#targets();
    const isUnder = ({ box }: Target): boolean =>
      clientX >= box.left && clientX <= box.right && clientY >= box.top && clientY <= box.bottom;
    this.#highlight(gesture.targets?.find(isUnder));
  }

  #lift(gesture: Gesture, isTouch: boolean): void {
    for (const glide of this.#grip.getAnimations()) glide.finish();
    const [from, home] = [this.#screen.view.element(gesture.source), this.#grip].map((part) =>
      part?.getBoundingClientRect(),
    );
    if (!from || !home) return;
    const { root } = this.#screen;
    const scale = root.getBoundingClientRect().width / root.offsetWidth;
    gesture.origin = { x: from.left - home.left, y: from.top - home.top, scale };
    this.#hasDragged = true;
    this.#stage.skip();
    this.#grip.className = 'dragged';
    this.#screen.element.toggleAttribute('data-dragging', true);
    this.#screen.root.classList.toggle('touch-drag', isTouch);
    if (gesture.source.kind !== 'held' && !this.#stage.press(gesture.source)) this.end();
  }

  #targets(): Target[] {
    return (this.#stage.board?.offers ?? []).flatMap((place) => {
      const element = this.#screen.view.element(place);
      return element ? { place, element, box: element.getBoundingClientRect() } : [];
    });
  }

  #highlight(target: Target | undefined): void {
    const gesture = this.#gesture;
    if (!gesture || target === gesture.over) return;
    gesture.over?.element.classList.remove('drop-target');
    target?.element.classList.add('drop-target');
    gesture.over = target;
  }

  #letGo(target?: Target): void {
    const wasDrag = this.#gesture?.origin !== undefined;
    this.#highlight(undefined);
    this.#gesture = undefined;
    if (!wasDrag || (target && this.#stage.press(target.place))) return;
    const { transform } = this.#grip.style;
    this.end();
    if (matchMedia('(prefers-reduced-motion: reduce)').matches || !transform) return;
    this.#grip.animate({ transform: [transform, 'none'] }, { duration: this.#stage.timing.fade, easing: 'ease-out' });
  }
}
