import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { output, ROOT } from '../lib/shell.js';
import { TARGET } from '../lib/tools.js';

/** @param {{ name: string, version: string, license: string }} facts @param {string} folder */
function notice({ name, version, license }, folder) {
  const file = readdirSync(folder).find((entry) => /^licen[cs]e(?!.apache)/i.test(entry));
  return `${name} ${version}\n\n${file ? readFileSync(join(folder, file), 'utf8').trim() : license}\n`;
}

/**
 * The licence of each crate in the wasm, ours too, and of each npm package in these bundles. They go with the code.
 * @param {import('esbuild').BuildResult[]} bundles Built with `metafile`.
 */
export function bundledLicences(bundles) {
  const inputs = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const notices = [...folders]
    .map((path) => resolve(ROOT, path))
    .map((folder) => notice(JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')), folder));
  const linked = output('cargo', ['tree', '--edges=normal,no-proc-macro', '--target', TARGET]);
  for (const crate of JSON.parse(output('cargo', ['metadata', '--format-version=1', '--filter-platform', TARGET]))
    .packages)
    if (` ${linked}`.includes(` ${crate.name} v${crate.version}`))
      notices.push(notice(crate, dirname(crate.manifest_path)));
  return notices.sort().join('\n----\n\n');
}
