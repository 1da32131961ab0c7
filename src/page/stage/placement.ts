/** Finds room on the screen for words. */

export interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Something that should stay in view, and what each covered pixel of it costs. */
export type Obstacle = readonly [box: Box, cost: number];

const STEP = 6;
const EDGE = 4;
/** Of two clear spots, the one nearer the middle is the easier to notice. */
const COST_OF_DISTANCE = 0.1;
/** For the margins beside a table on a wide or a low screen. It grows as the text does. */
const NARROW = 'max(170px, 17vw)';

const overlap = (start: number, size: number, otherStart: number, otherSize: number): number =>
  Math.max(0, Math.min(start + size, otherStart + otherSize) - Math.max(start, otherStart));

/** Moves a fixed element to where it hides least, at its full width or, if it fits, as a narrow column. */
export function place(element: HTMLElement, obstacles: readonly Obstacle[]): Box {
  // On a phone, `innerWidth` takes in whatever part of the page sticks out of the screen.
  const { clientWidth: screenWidth, clientHeight: screenHeight } = document.documentElement;
  let best = { cost: Number.POSITIVE_INFINITY, maxWidth: '', left: 0, top: 0, width: 0, height: 0 };
  for (const maxWidth of ['', NARROW]) {
    const costOfShape = maxWidth ? screenWidth * COST_OF_DISTANCE : 0;
    // Each shape that is tried costs a layout.
    if (best.cost <= costOfShape) break;
    element.style.maxWidth = maxWidth;
    const [width, height] = [element.offsetWidth, element.offsetHeight];
    if (maxWidth && element.scrollWidth > width) break;
    const [roomX, roomY] = [screenWidth - width, Math.min(screenHeight, innerHeight) - height];
    // On a wide screen the margins begin well short of the edges.
    const nearer = roomX > 4 * width ? [roomX / 8, roomX * 0.875] : [];
    for (const left of [roomX / 2, EDGE, roomX - EDGE, ...nearer]) {
      const inColumn = obstacles
        .map(([box, each]) => ({
          y: box.top,
          size: box.height,
          each: each * overlap(left, width, box.left, box.width),
        }))
        .filter(({ each }) => each > 0);
      for (let top = roomY - EDGE; top > -STEP; top -= STEP) {
        let cost = costOfShape + Math.hypot(left - roomX / 2, top - roomY / 2) * COST_OF_DISTANCE;
        for (const { y, size, each } of inColumn) cost += each * overlap(top, height, y, size);
        if (cost < best.cost) best = { cost, maxWidth, left, top: Math.max(top, 0), width, height };
      }
    }
  }
  Object.assign(element.style, { maxWidth: best.maxWidth, left: `${best.left}px`, top: `${best.top}px` });
  return best;
}
