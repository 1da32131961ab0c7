/** Stands in for the package in a build of the playable page, so that anime.js moves its cards. */

// @ts-expect-error anime.js comes without types.
import anime from 'animejs/lib/anime.es.js';
import { Stage as PackageStage } from '../../dist/index.js';

export * from '../../dist/index.js';

export class Stage extends PackageStage {
  /** @param {import('golf-director').BaseHost} host @param {import('golf-director').StageOptions} options */
  constructor(host, options) {
    super(Object.assign(host, { anime }), { ...options, motion: 'anime' });
  }
}
