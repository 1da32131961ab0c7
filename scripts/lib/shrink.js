/**
 * What `wasm-opt` cannot know about the drop-in's wasm, done to its text format. Each step is there for the size of
 * the gzipped file, and none changes what the program does.
 */

import { fail } from './shell.js';

/** Nothing prints a panic's message, so each of these amounts to a trap. */
const PANICS =
  /^\$<?(core|alloc|std)\b.*::(panicking::|panic_|\w+_fail(ed)?\b|handle_(alloc_)?error\b|capacity_overflow\b)/;
/** Formatting, JavaScript closures and futures, which only the table of functions keeps alive. */
const LEFTOVERS = /::fmt::|^\$wasm_bindgen::convert::closures::|^\$js_sys::futures::/;

const FUNCTIONS = /^ \(func (\S+).*\n(?: {2}.*\n)* \)$/gm;

/** @param {string} module @returns {string} */
export function trapAtOnce(module) {
  const kept = [...module.matchAll(FUNCTIONS)].filter(([, name = '']) => !PANICS.test(name) && !LEFTOVERS.test(name));
  const calls = kept.flatMap(([text]) => text.match(/(?<=\(call )\S+/g) ?? []);
  const needed = calls.find((callee) => LEFTOVERS.test(callee));
  if (needed) console.error(`The drop-in's wasm calls ${needed}, so it keeps all formatting, and is larger for it.`);
  /** @param {string} name */
  const traps = (name) => PANICS.test(name) || (!needed && LEFTOVERS.test(name));
  // One entry serves for all of them in the table, since a call of the wrong type traps too.
  const shared = module.replace(/^ \(elem .*(?=\)$)/m, (table) => {
    const names = table.split(' ');
    return names.map((name) => (traps(name) ? names.find(traps) : name)).join(' ');
  });
  return shared.replace(FUNCTIONS, (text, name) => (traps(name) ? `${text.split('\n', 1)[0]} (unreachable))` : text));
}

/** @type {Record<string, string>} */
const ESCAPES = { n: '\n', r: '\r', t: '\t' };

/** The standard library's longer panic messages. One that it rewords is merely kept. */
const MESSAGES = [
  /index out of bounds: the len is | but the index is /g,
  /(`at` split|removal) index \(is |\) should be <=? len \(is /g,
  /called `\w+::unwrap\(\)` on an? `\w+` value/g,
  /attempt to (divide by|calculate the remainder with a divisor of) zero/g,
  /RefCell already (mutably )?borrowed|LazyCell instance has previously been poisoned/g,
  /rwlock (overflowed read locks|has not been locked for reading)/g,
  /internal error: entered unreachable code|capacity overflow/g,
];

/** Blanks what a panic would have said: its message, file, line and column. @param {string} module @returns {string} */
export function blankPanics(module) {
  return module.replace(/(\(data \$\.rodata \(i32\.const (\d+)\) ")(.*)"/, (_, opening, address, escaped) => {
    /** @param {string} _ @param {string} code */
    const character = (_, code) => (code[1] ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPES[code] ?? code));
    const data = Buffer.from(escaped.replace(/\\([\da-f]{2}|.)/g, character), 'latin1');
    const blanked = Buffer.from(data);
    for (const { index, 0: words } of MESSAGES.flatMap((message) => [...data.toString('latin1').matchAll(message)])) {
      blanked.fill(0, index, index + words.length);
    }
    for (let at = 0; at + 16 <= data.length; at += 4) {
      const start = data.readUInt32LE(at) - Number(address);
      const end = start + data.readUInt32LE(at + 4);
      if (start >= 0 && end <= data.length && /^[!-~][ -~]*\.rs$/.test(data.toString('latin1', start, end))) {
        blanked.fill(0, start, end).fill(0, at, at + 16);
      }
    }
    return `${opening}${blanked.toString('hex').replace(/../g, '\\$&')}"`;
  });
}

/** A function's first statement, if that makes room on the stack. */
const PROLOGUE = /\(local .*\n {2}\(global\.set \S+\s+\(local\.tee (\$\d+)\s+\(i32\.\w+\s+\(global\.get/;

/**
 * Makes functions look more alike: each keeps its stack frame's address in local 0, and no access has a hint of
 * its alignment.
 * @param {string} module @returns {string}
 */
export function makeAlike(module) {
  return module.replace(/ align=\d+/g, '').replace(FUNCTIONS, (text) => {
    const frame = text.match(PROLOGUE)?.[1];
    if (!frame || !text.includes('(param $0 i32)') || !text.includes(`(local ${frame} i32)`)) return text;
    const swapped = { [frame]: '$0', $0: frame };
    return text
      .replace(/(?<=\(local\.\w+ )\$\d+/g, (local) => swapped[local] ?? local)
      .replace(/( +\(local .*\n)+/, (locals) => `${locals}  (local.set ${frame} (local.get $0))\n`);
  });
}

/**
 * Numbers the imports, whose names end in a hash that gzip cannot shorten, and wasm-bindgen's own exports.
 * @param {string} module @param {string} glue @returns {{ module: string, glue: string }}
 */
export function shortenNames(module, glue) {
  const declared = /(?<=^ \((?:import "[^"]+"|export) ")__\w+/gm;
  /** @type {string[]} */
  const names = module.match(declared) ?? [];
  /** @param {string} name */
  const numbered = (name) => (names.includes(name) ? `_${names.indexOf(name)}` : name);
  return {
    module: module.replace(declared, numbered),
    glue: glue.replace(/\b__\w+/g, numbered),
  };
}

/** The drop-in fetches its wasm itself, so the glue need only take bytes. @param {string} glue @returns {string} */
export function loadBytesOnly(glue) {
  const loaders = glue.indexOf('async function __wbg_load(');
  if (loaders < 0) fail('wasm-bindgen no longer ends its glue with __wbg_load.');
  return `${glue.slice(0, loaders)}export default async function init({ module_or_path: bytes }) {
    const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
    return __wbg_finalize_init(instance, module);
}\n`;
}
