import type { Anime, Scenery } from '../api/host.js';
import { ornament } from '../dom.js';
import type { Level, Pose, Sprite } from '../generated/types.js';

/** A sprite that is on the page. */
export interface Mounted {
  seek(time: number): void;
  remove(): void;
}

type Seek = Mounted['seek'];

/** anime.js parses values with patterns that slow down steeply with each digit. */
const short = (value: number): number => Math.round(value * 1000) / 1000;

const transform = ({ x, y, angle, scaleX, scaleY }: Pose): string =>
  `translate(${short(x)}px, ${short(y)}px) rotate(${short(angle)}deg) scale(${short(scaleX)}, ${short(scaleY)})`;

/**
 * One anime.js instance, which never plays by itself: our frame loop seeks it.
 * Its target is the element's style, so that a whole transform is one tween and one write a frame.
 */
function track<Frame extends Pose | Level>(
  anime: Anime,
  { style }: HTMLElement,
  property: 'transform' | 'opacity',
  frames: Frame[],
  write: (frame: Frame) => string,
): Seek[] {
  const [first, ...later] = frames;
  if (!first) return [];
  const start = write(first);
  style[property] = start;
  const tweens = later.map((frame, index) => ({
    value: write(frame),
    duration: frame.at - (frames[index] ?? first).at,
  }));
  if (tweens.every(({ value }) => value === start)) return [];
  const keyframes = tweens.map((tween, index) => (index ? tween : { ...tween, value: [start, tween.value] }));
  const animation = anime({ targets: style, [property]: keyframes, easing: 'linear', autoplay: false });
  return [(time) => animation.seek(time - first.at)];
}

/** `own` is told of the element before anything can throw, so that it is always taken away again. */
export function mount(sprite: Sprite, scenery: Scenery, own: (mounted: Mounted) => void): void {
  const { subject, spot, body } = sprite;
  const { anime, cards } = scenery;
  const box = { left: spot.x - spot.width / 2, top: spot.y - spot.height / 2, width: spot.width, height: spot.height };
  const seeks: Seek[] = [];
  const keep = (remove: () => void): void =>
    own({
      remove,
      seek(time) {
        for (const seek of seeks) seek(time);
      },
    });

  if (subject.kind === 'table') {
    const table = scenery.element(subject);
    if (!table) return;
    const before = table.style.transform;
    keep(() => table.style.setProperty('transform', before));
    seeks.push(...track(anime, table, 'transform', body, transform));
  } else if (subject.kind === 'label') {
    const label = ornament(`gd-label gd-${subject.tone}`, subject.text);
    keep(() => label.remove());
    const sizes = Object.entries({ ...box, 'font-size': spot.fontSize });
    for (const [property, pixels] of sizes) label.style.setProperty(property, `${pixels}px`);
    document.body.append(label);
    seeks.push(...track(anime, label, 'transform', body, transform));
    seeks.push(...track(anime, label, 'opacity', body, ({ opacity }) => `${short(opacity)}`));
  } else {
    const overlay = cards.createAnimCard(box, true, scenery.deckColor(subject.deck_id));
    keep(() => overlay.remove());
    overlay.classList.add('gd-flying');
    overlay.setAttribute('aria-hidden', 'true');
    if (subject.card) cards.setCardContent(overlay, subject.card);
    const front = overlay.querySelector<HTMLElement>('.draw-anim-front');
    if (front && spot.fontSize) front.style.fontSize = `${spot.fontSize}px`;
    const inner = overlay.querySelector<HTMLElement>('.draw-anim-inner') ?? overlay;
    seeks.push(...track(anime, overlay, 'transform', body, transform));
    seeks.push(...track(anime, inner, 'transform', sprite.turn, ({ value }) => `rotateY(${short(value)}deg)`));
    if (sprite.shadow.some(({ value }) => value > 0)) {
      const shadow = inner.appendChild(ornament('gd-shadow'));
      seeks.push(...track(anime, shadow, 'opacity', sprite.shadow, ({ value }) => `${value}`));
    }
  }
}
