/** `golf-director/table`. It stands above the floors, since it joins the table to the review that is built on it. */

import { init, openReview } from './index.js';
import { Connection } from './table/connection.js';
import { type GolfTable, mount } from './table/mount.js';
import { checkOptions, type MountOptions } from './table/options.js';

export type { GolfTable } from './table/mount.js';
export type { MountOptions, Resumed, TableEvents, TableSettings } from './table/options.js';
export { portrait, type Sitter } from './table/portrait.js';

/** Puts a whole table in `box`, which it fills. It rejects, and leaves nothing behind, if an option is bad. */
export async function mountTable(box: Element | null, options: MountOptions = {}): Promise<GolfTable> {
  if (!(box instanceof Element)) throw new TypeError(`mountTable: expected an element to fill, got ${box}`);
  checkOptions(options);
  // It listens at once, so that no message is lost while the wasm loads.
  const connection = new Connection(options);
  const { wasm } = options;
  await init(wasm).catch((error: unknown) => {
    connection.close();
    throw error;
  });
  return mount(box, options, connection, (record, look) =>
    openReview(record, { ...look, motion: 'browser', ...(wasm && { wasm }) }),
  );
}
