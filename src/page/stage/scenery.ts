import { addStyles, create, rootOf } from '../dom.js';
import type { Host } from '../engine/host.js';
import { cardsOf, defaultDeckColor } from '../motion/default-cards.js';
import { Layer } from '../motion/layer.js';
import type { Scene } from '../motion/scene.js';
import type { Guard } from './guard.js';
import stageStyles from './stage.css';
import stripStyles from './strip.css';

/** @internal The host's page, with our defaults for all that it leaves out. */
export interface Scenery extends Scene {
  readonly screen: HTMLElement;
  /** The box that the strip fills. */
  readonly stripBox: HTMLElement;
}

/** @internal */
export function sceneryOf(host: Host, guard: Guard, signal: AbortSignal): Scenery {
  const element: Scene['element'] = (place) => guard.attempt(() => host.element(place)) ?? null;
  const screen = host.screen ?? element({ kind: 'table' }) ?? document.body;
  const root = rootOf(screen);
  addStyles(stageStyles + stripStyles, signal, root);
  const top = host.overlays ?? screen.closest('dialog') ?? (root instanceof ShadowRoot ? root : document.body);
  const layer = new Layer(top, signal);
  const stripBox = host.strip ?? top.appendChild(create('gd-foot'));
  if (!host.strip) signal.addEventListener('abort', () => stripBox.remove());
  return {
    screen,
    stripBox,
    layer,
    element,
    rectangle: (place) => guard.attempt(() => host.rectangle?.(place)),
    cards: cardsOf(host, layer),
    anime: host.anime,
    deckColor: (deckId) => (host.deckColor ? host.deckColor(deckId) : defaultDeckColor(deckId)),
  };
}
