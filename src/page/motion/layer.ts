import { create } from '../dom.js';

/** The layer's own width and height, by which its scale is told. */
const SIZE = 100;

/** Holds what floats over the table. Inside it a pixel is one of the window's, whatever moves or scales its parents. */
export class Layer {
  readonly element = create('gd-layer');
  #x = 0;
  #y = 0;
  #scale = 1;

  constructor(parent: ParentNode, signal: AbortSignal) {
    this.element.style.width = this.element.style.height = `${SIZE}px`;
    parent.append(this.element);
    signal.addEventListener('abort', () => this.element.remove());
  }

  /** Call it whenever a place is measured for something that will be put here. */
  align(): void {
    const { left, top, width } = this.element.getBoundingClientRect();
    if (width === 0 || Math.abs(left) + Math.abs(top) + Math.abs(width - SIZE) < 0.02) return;
    const outerScale = width / SIZE / this.#scale;
    this.#x -= left / outerScale;
    this.#y -= top / outerScale;
    this.#scale = 1 / outerScale;
    this.element.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${this.#scale})`;
  }
}
