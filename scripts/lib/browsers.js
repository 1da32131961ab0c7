import browserslistToEsbuild from 'browserslist-to-esbuild';
import { ROOT } from './shell.js';

/** The oldest browsers of the `browserslist` in package.json, as esbuild and Vite name them. */
export const TARGETS = browserslistToEsbuild(undefined, { path: ROOT });
