import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT, readText } from '../lib/shell.js';

/**
 * Our licence, and that of each npm package that has code in these bundles. They must go wherever the code goes.
 * @param {import('esbuild').BuildResult[]} bundles Built with `metafile`.
 */
export function bundledLicences(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders].map((path) => {
    const folder = resolve(ROOT, path);
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
  });
  return [`golf-director\n\n${readText('LICENSE')}`, ...notices.sort()].join('\n----\n\n');
}
