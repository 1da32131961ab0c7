/** The scripts that a page loads. They are parsed, and never run. */

import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as decoded } from 'node:querystring';
import { type Program, parse } from 'acorn';
import { FOLDER } from '../client.js';
import { readUtf8 } from '../text.js';
import type { Tag } from './html.js';

const MAX_BYTES = 10_000_000;
const PAGE = new URL('https://client.invalid/index.html');
const SCRIPT_TYPE = /^(module|(text|application)\/javascript|)$/i;

export interface Script {
  text: string;
  program: Program;
}

export class Sources {
  readonly scripts: Script[] = [];
  /** For each file that is there and cannot be used, a sentence that says why. */
  readonly faults: string[] = [];
  /** The scripts that the page asks its own server for, and that are not in the folder. */
  readonly absent: string[] = [];
  /** False if a script is on another server. */
  isWhole = true;
  readonly #client: string;
  readonly #seen = new Set<string>();

  constructor(client: string, tags: Tag[]) {
    this.#client = client;
    for (const { name, attributes, text } of tags) {
      const [src, type = ''] = [attributes.get('src'), attributes.get('type')];
      if (name !== 'script' || !SCRIPT_TYPE.test(type)) continue;
      const isModule = type.toLowerCase() === 'module';
      if (src === undefined) this.#addCode(text, PAGE, isModule);
      else this.#addScript(src, PAGE, isModule);
    }
  }

  #addScript(address: string, base: URL, isModule: boolean): void {
    const url = URL.canParse(address, base.href) ? new URL(address, base) : undefined;
    if (!url || this.#seen.has(url.href) || url.pathname.includes(`/${FOLDER}/`)) return;
    this.#seen.add(url.href);
    // As the server does, this leaves a `%` that begins no escape as it is.
    const path = join(this.#client, decoded(url.pathname));
    const file = existsSync(path) ? statSync(path) : undefined;
    try {
      if (url.origin !== PAGE.origin) this.isWhole = false;
      else if (!file?.isFile()) this.absent.push(decoded(url.pathname.slice(1)));
      else if (file.size > MAX_BYTES) this.faults.push(`${path} is over ${MAX_BYTES / 1e6} MB, and was not read.`);
      else this.#addCode(readUtf8(path), url, isModule);
    } catch (error) {
      this.faults.push((error as Error).message);
    }
  }

  #addCode(text: string, url: URL, isModule: boolean): void {
    let program: Program;
    try {
      program = parse(text, { ecmaVersion: 'latest', sourceType: isModule ? 'module' : 'script' });
    } catch (error) {
      this.faults.push(`${decoded(url.pathname.slice(1))} cannot be parsed: ${(error as Error).message}.`);
      return;
    }
    for (const node of program.body) {
      if ('source' in node && node.source) this.#addScript(`${node.source.value}`, url, true);
    }
    this.scripts.push({ text, program });
  }
}
