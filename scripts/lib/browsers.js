import browserslistToEsbuild from 'browserslist-to-esbuild';
import { ROOT } from './shell.js';

/** The oldest browsers of the `browserslist` in package.json, as esbuild and Vite name them. */
export const TARGETS = browserslistToEsbuild(undefined, { path: ROOT });

/** What each of them has. wasm-opt refuses a module that needs more. */
export const WASM_FEATURES = [
  'bulk-memory',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'reference-types',
  'sign-ext',
];
