import { ornament } from '../dom.js';
import type { Rectangle } from '../engine/host.js';
import type { Spot, Sprite } from '../generated/types.js';
import type { Track } from './executor.js';
import type { Scene } from './scene.js';
import { bodyTrack, fadeTrack, shadowTrack, turnTrack } from './tracks.js';

/** Takes the function that removes a sprite from the page. */
type Own = (remove: () => void) => void;

/** Elements that can show one sprite after another. */
interface Overlay {
  element: HTMLElement;
  parent: Element | null;
  /** Where it is laid out. */
  spot?: Spot;
  /** Takes on a sprite's look, and gives the tracks that move it. */
  dress(sprite: Sprite): Track[];
}

const LABEL = Symbol();

const boxOf = ({ x, y, width, height }: Spot): Rectangle => ({
  left: x - width / 2,
  top: y - height / 2,
  width,
  height,
});

function layOut({ style }: HTMLElement, spot: Spot): void {
  for (const [side, pixels] of Object.entries(boxOf(spot))) style.setProperty(side, `${pixels}px`);
}

const isSameSize = (a: Spot | undefined, b: Spot): boolean =>
  !!a && Math.abs(a.width - b.width) + Math.abs(a.height - b.height) < 0.1;

function take<Item>(list: Item[], isWanted: (item: Item) => boolean): Item | undefined {
  const index = list.findIndex(isWanted);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/** Puts sprites on the page. Making an overlay costs more than a frame can spare, so used ones are kept. */
export class Overlays {
  readonly #scene: Scene;
  /** Not in use, by the colour of their backs. */
  readonly #spare = new Map<unknown, Overlay[]>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Makes cards ahead of need. */
  stock(count: number, color: string | null): void {
    const spare = this.#spareOf(color);
    while (this.#scene.cards.reusable && spare.length < count) {
      const overlay = this.#card({ left: 0, top: 0, width: 1, height: 1 }, color);
      overlay.element.remove();
      spare.push(overlay);
    }
  }

  /** Gives the sprite's tracks. `own` is called before anything can throw, so that it is always taken away again. */
  mount(sprite: Sprite, own: Own): Track[] {
    const { subject, spot } = sprite;
    if (subject.kind === 'table') return this.#shake(sprite, own);
    const kind = subject.kind === 'label' ? LABEL : this.#scene.deckColor(subject.deck_id);
    const isKept = kind === LABEL || (this.#scene.cards.reusable && spot.fontSize > 0);
    const spare = isKept ? this.#spareOf(kind) : [];
    const isReady = (it: Overlay): boolean => it.element.isConnected && isSameSize(it.spot, spot);
    const overlay =
      take(spare, isReady) ??
      take(spare, ({ element }) => !element.isConnected) ??
      spare.pop() ??
      (kind === LABEL ? this.#label() : this.#card(boxOf(spot), kind));
    const { element } = overlay;
    own(() => {
      if (isKept && kind !== LABEL) element.style.opacity = '0';
      else element.remove();
      spare.push(overlay);
    });
    const base = (isReady(overlay) && overlay.spot) || spot;
    if (base === spot) layOut(element, spot);
    overlay.spot = base;
    element.style.opacity = '';
    const [right, down] = [spot.x - base.x, spot.y - base.y];
    const body = sprite.body.map((pose) => ({ ...pose, x: pose.x + right, y: pose.y + down }));
    const tracks = overlay.dress({ ...sprite, body });
    if (!element.isConnected) overlay.parent?.append(element);
    return tracks;
  }

  /** A card that has landed stays on the page, unseen, so that the next of its plan costs no layout. This ends that. */
  putAway(): void {
    for (const spare of this.#spare.values()) for (const { element } of spare) element.remove();
  }

  #spareOf(kind: unknown): Overlay[] {
    const spare = this.#spare.get(kind) ?? [];
    this.#spare.set(kind, spare);
    return spare;
  }

  #card(box: Rectangle, color: string | null): Overlay {
    const { cards } = this.#scene;
    const element = cards.createAnimCard(box, true, color);
    const part = (name: string): HTMLElement | null => element.querySelector(`.draw-anim-${name}`);
    const inner = part('inner') ?? element;
    const shadow = inner.appendChild(ornament('gd-shadow'));
    element.classList.add('gd-flying');
    element.setAttribute('aria-hidden', 'true');
    return {
      element,
      parent: element.parentElement,
      dress(sprite) {
        if (sprite.subject.kind === 'card' && sprite.subject.card) cards.setCardContent(element, sprite.subject.card);
        if (sprite.spot.fontSize) part('front')?.style.setProperty('font-size', `${sprite.spot.fontSize}px`);
        // Each part that can move is a layer, so a card goes without those that it will not use.
        const turns = sprite.turn.length > 1;
        element.dataset.side = turns ? 'both' : sprite.turn[0]?.value ? 'back' : 'front';
        shadow.hidden = sprite.shadow.length < 2;
        return [bodyTrack(element, sprite.body), turnTrack(inner, sprite.turn), shadowTrack(shadow, sprite.shadow)];
      },
    };
  }

  #label(): Overlay {
    const element = ornament('');
    return {
      element,
      parent: this.#scene.layer.element,
      dress({ subject, spot, body }) {
        if (subject.kind !== 'label') return [];
        Object.assign(element, { className: `gd-label gd-${subject.tone}`, textContent: subject.text });
        element.style.fontSize = `${spot.fontSize}px`;
        return [bodyTrack(element, body), fadeTrack(element, body)];
      },
    };
  }

  #shake({ body }: Sprite, own: Own): Track[] {
    const table = this.#scene.element({ kind: 'table' });
    if (!table) return [];
    const before = table.style.transform;
    own(() => table.style.setProperty('transform', before));
    return [bodyTrack(table, body)];
  }
}
