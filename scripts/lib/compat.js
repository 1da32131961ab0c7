/** Finds what the oldest supported browsers lack, and no build can make up for. MDN's data says what they have. */

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parse } from 'postcss';
import { OLDEST } from './browsers.js';
import { output, ROOT } from './shell.js';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Feature */
/** @type {import('@mdn/browser-compat-data').CompatData} */
const { api, css } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const SCRATCH = join(ROOT, 'build/compat');

/**
 * In a style, support behind a prefix counts, since the build adds it. Safari answers for iOS, which only lacks
 * what a touch screen has no use for.
 * @param {Feature | undefined} feature
 */
function isTooNew(feature, isStyle = false) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    if (isStyle && browser === 'ios') return false;
    const support = feature?.__compat?.support[/** @type {'chrome'} */ (browser === 'ios' ? 'safari_ios' : browser)];
    return (
      support &&
      ![support].flat().some(({ version_added: since, flags, prefix, alternative_name: alias }) => {
        const isPlain = !flags && !alias && (isStyle || !prefix);
        return isPlain && Number.parseFloat(`${since}`.replace('≤', '')) <= oldest;
      })
    );
  });
}

/** TypeScript's own DOM types, with all that is too new made optional: using it unguarded is then a type error. */
function oldDomTypes() {
  const files = output('tsc', ['--listFilesOnly']).split(/\r?\n/);
  const types = readFileSync(files.find((file) => file.endsWith('lib.dom.d.ts')) ?? '', 'utf8');
  // MDN lists a mixin's members under the interfaces that include it.
  const heirs = [...types.matchAll(/^interface (\w+) extends (.*) \{/gm)];
  /** @param {string} name */
  const owner = (name) =>
    api[name] ??
    api[heirs.find(([, heir = '', bases = '']) => api[heir] && bases.split(', ').includes(name))?.[1] ?? ''];
  /** @param {string} body @param {(member: string) => Feature | undefined} find */
  const loosen = (body, find) =>
    body.replace(/^( {4}(?:readonly )?)(\w+)(?=[(<:])/gm, (all, _, member) =>
      isTooNew(find(member)) ? `${all}?` : all,
    );
  return types
    .replace(/^interface (\w+)\b.*\{\r?\n[\s\S]*?^\}/gm, (body, name) => {
      const feature = owner(name);
      return isTooNew(feature) ? body : loosen(body, (member) => feature?.[member]);
    })
    .replace(/^(declare var (\w+): \{\r?\n[\s\S]*?^\});/gm, (_, body, name) =>
      isTooNew(api[name]) ? `${body} | undefined;` : `${loosen(body, (member) => api[name]?.[`${member}_static`])};`,
    )
    .replace(/^declare function (\w+).*/gm, (line, name) => (isTooNew(api[name] ?? api.Window?.[name]) ? '' : line));
}

/** @param {string[]} files TypeScript, from the root. @returns {string[]} */
export function tooNewInScripts(files) {
  mkdirSync(SCRATCH, { recursive: true });
  writeFileSync(join(SCRATCH, 'dom.d.ts'), oldDomTypes());
  // Node's own types would bring newer members back.
  writeFileSync(join(SCRATCH, 'node.d.ts'), 'declare var process: any;\n');
  const config = {
    extends: '../../tsconfig.json',
    compilerOptions: { lib: ['es2022', 'esnext.disposable'], types: [] },
    include: ['*.d.ts', ...files.map((file) => `../../${file}`)],
  };
  writeFileSync(join(SCRATCH, 'tsconfig.json'), JSON.stringify(config));
  const command = [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', SCRATCH];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd: ROOT, encoding: 'utf8' });
  const lookingBehind = files.filter((file) => /\(\?<[=!]/.test(readFileSync(join(ROOT, file), 'utf8')));
  return [
    ...(status === 0 ? [] : (stdout + stderr).split(/\r?\n/).filter((line) => /^\S/.test(line))),
    ...lookingBehind.map((file) => `${file}: a regular expression looks behind`),
  ];
}

/** A list of fonts is its own fallback, and a browser that lacks one of the others has no need of it. */
const HARMLESS = /^(font-family|forced-color-adjust|-webkit-.*)$/;

/** Units and functions that MDN files under another name. */
const VALUES = /** @type {[RegExp, Feature | undefined][]} */ ([
  [/\d[dsl]v(h|w|i|b|min|max)\b/, css.types?.length?.viewport_percentage_units_dynamic],
  [/\dcq(h|w|i|b|min|max)\b/, css.types?.length?.container_query_length_units],
  [/\dr?lh\b/, css.types?.length?.lh],
]);

/** @param {import('postcss').Declaration} declaration */
function hasNewValue({ prop, value }) {
  const words = [...value.replace(/"[^"]*"|--[\w-]+/g, '').matchAll(/([a-z][\w-]*)(\()?/g)];
  return (
    VALUES.some(([pattern, feature]) => pattern.test(value) && isTooNew(feature)) ||
    words.some(([, word = '', isCall]) =>
      isTooNew(isCall ? (css.types?.[word] ?? css.types?.color?.[word]) : css.properties?.[prop]?.[word], true),
    )
  );
}

/**
 * Anything may stand inside `@supports`, and a new value may follow an old one for the same property.
 * @param {string} text @param {string} file @returns {string[]}
 */
export function tooNewInStyles(text, file) {
  /** @type {string[]} */
  const found = [];
  /** @param {import('postcss').ChildNode} node @param {string} what */
  const note = (node, what) => found.push(`${file}:${node.source?.start?.line}: ${what}`);
  /** @param {import('postcss').ChildNode} node */
  const visit = (node) => {
    if (node.type === 'decl' && !HARMLESS.test(node.prop)) {
      const earlier = node.parent?.first !== node && node.prev();
      const hasFallback = earlier && earlier.type === 'decl' && earlier.prop === node.prop && !node.variable;
      if (isTooNew(css.properties?.[node.prop], true) || (hasNewValue(node) && !hasFallback)) note(node, `${node}`);
    } else if (node.type === 'rule') {
      const names = [...node.selector.matchAll(/:([a-z-]+)/g)].map(([, name = '']) => name);
      for (const name of names.filter((name) => isTooNew(css.selectors?.[name]))) note(node, `:${name}`);
      node.each(visit);
    } else if (node.type === 'atrule' && node.name !== 'supports') {
      if (isTooNew(css['at-rules']?.[node.name])) note(node, `@${node.name}`);
      node.each(visit);
    }
  };
  parse(text, { from: file }).each(visit);
  return found;
}

export function tooNewInProject() {
  const files = ['src/page', 'www/src'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  const styles = files.filter((file) => file.endsWith('.css'));
  return [
    ...tooNewInScripts(files.filter((file) => file.endsWith('.ts'))),
    ...styles.flatMap((file) => tooNewInStyles(readFileSync(join(ROOT, file), 'utf8'), file)),
  ];
}
