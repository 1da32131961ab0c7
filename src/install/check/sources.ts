/** The scripts and stylesheets that a page loads. They are parsed, and never run. */

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type Program, parse } from 'acorn';
import { FOLDER } from '../client.js';
import { attribute, spans } from '../tags.js';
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
  /** The addresses of scripts that are not in the folder. */
  readonly absentScripts: string[] = [];
  /** For each file that is there and cannot be used, a sentence that says why. */
  readonly faults: string[] = [];
  /** The text of every selector. Undefined if a stylesheet is on another server, and so could hold any. */
  selectors: string | undefined = '';
  readonly #client: string;
  readonly #seen = new Set<string>();

  constructor(client: string, html: string, tags: Tag[]) {
    this.#client = client;
    for (const { text } of spans(html)) if (!text.startsWith('<!--')) this.#addScriptTag(text);
    for (const [, css = ''] of html.matchAll(/<style\b[^>]*>(.*?)<\/style/gis)) this.#addCss(css, PAGE);
    for (const { name, attributes } of tags) {
      if (name === 'link' && /\bstylesheet\b/i.test(attributes.get('rel') ?? ''))
        this.#addSheet(attributes.get('href') ?? '', PAGE);
    }
  }

  #addScriptTag(tag: string): void {
    const [src, type = ''] = [attribute(tag, 'src'), attribute(tag, 'type')];
    if (!SCRIPT_TYPE.test(type)) return;
    const isModule = type.toLowerCase() === 'module';
    if (src === undefined) this.#addCode(tag.slice(tag.indexOf('>') + 1, tag.lastIndexOf('<')), PAGE, isModule);
    else if (!src.includes(`${FOLDER}/`)) this.#addScript(src, PAGE, isModule);
  }

  #addScript(address: string, base: URL, isModule: boolean): void {
    const url = this.#firstVisit(address, base);
    if (!url || url.pathname.startsWith(`/${FOLDER}/`)) return;
    const text = this.#read(url);
    if (text === undefined) this.absentScripts.push(address);
    else this.#addCode(text, url, isModule);
  }

  #addCode(text: string, url: URL, isModule: boolean): void {
    let program: Program;
    try {
      program = parse(text, { ecmaVersion: 'latest', sourceType: isModule ? 'module' : 'script' });
    } catch (error) {
      this.faults.push(`${url.pathname.slice(1)} cannot be parsed: ${(error as Error).message}.`);
      return;
    }
    for (const node of program.body) {
      if ('source' in node && node.source) this.#addScript(`${node.source.value}`, url, true);
    }
    this.scripts.push({ text, program });
  }

  #addSheet(address: string, base: URL): void {
    const url = this.#firstVisit(address, base);
    if (url?.origin === PAGE.origin) this.#addCss(this.#read(url) ?? '', url);
    else if (url) this.selectors = undefined;
  }

  #addCss(text: string, url: URL): void {
    const css = text.replace(/\/\*.*?\*\//gs, '');
    for (const [, address = ''] of css.matchAll(/@import\s*(?:url\(\s*)?["']?([^"')\s;]+)/g))
      this.#addSheet(address, url);
    const preludes = css.split(/(?<=[{};])/).filter((piece) => piece.endsWith('{'));
    if (this.selectors !== undefined) this.selectors += preludes.join('');
  }

  #firstVisit(address: string, base: URL): URL | undefined {
    const url = URL.canParse(address, base.href) ? new URL(address, base) : undefined;
    if (!url || this.#seen.has(url.href)) return undefined;
    this.#seen.add(url.href);
    return url;
  }

  /** Decodes as a browser does, without any byte order mark. */
  #read({ origin, pathname }: URL): string | undefined {
    const path = join(this.#client, decodeURI(pathname));
    const file = origin === PAGE.origin ? statSync(path, { throwIfNoEntry: false }) : undefined;
    if (!file?.isFile()) return undefined;
    if (file.size > MAX_BYTES) {
      this.faults.push(`${pathname.slice(1)} is over ${MAX_BYTES / 1e6} MB, and was not read.`);
      return '';
    }
    const bytes = readFileSync(path);
    return new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  }
}
