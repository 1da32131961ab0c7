import instantiate, * as engine from '#wasm';
import { version } from '../generated/version.js';
import { onceTranslated, translated } from '../words/translator.js';

export { version };

/** Where the wasm comes from, if not from beside the package's script. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

const MAGIC = [0x00, 0x61, 0x73, 0x6d];
const TOO_OLD = 'This browser is too old. Use iOS or Safari 16, Chrome 105, Firefox 128, or newer.';

let loading: Promise<void> | undefined;
let ready = false;
const failures = new Map<string, number>();

/** Reached without an import, which a bundler would try to resolve for the browser. Undefined outside Node. */
const nodeFiles = () => globalThis.process?.getBuiltinModule?.('node:fs/promises');

/** @internal Vitest with jsdom rewrites an asset's address as if for a browser, though no server is running. */
export function packaged(file: string, asset: URL): URL {
  return nodeFiles() && asset.protocol !== 'file:' ? new URL(file, import.meta.url) : asset;
}

/** Concurrent calls share one instance. After a failure, the next call tries again. */
export function load(source: WasmSource): Promise<void> {
  loading ??= start(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** @internal Keeps wasm-bindgen's classes out of the published types. */
export function wasm(): typeof engine {
  if (!ready) throw new Error('golf-director is not ready: wait for init() first.');
  return engine;
}

/**
 * @internal Imports a script from beside this one, such as `index.js`. Every such script exports `version`, and one of
 * another version is refused. After a failure, the next call tries again.
 */
export async function loadPart<Part>(file: string): Promise<Part> {
  const url = partUrl(file);
  const part = await import(url.href).catch(() => undefined);
  if (part?.version === version) return part;
  failures.set(file, (failures.get(file) ?? 0) + 1);
  if (part) throw await outdated(url);
  throw new Error(`${file} could not be loaded. Check the network, and that it was installed: --lean leaves it out.`);
}

/** @internal The query gets past a cached file of another version, and past the browser's memory of a failed import. */
export function partUrl(file: string): URL {
  const url = new URL(file, import.meta.url);
  url.search = `v=${version}.${failures.get(file) ?? 0}`;
  return url;
}

async function start(source: WasmSource): Promise<void> {
  if (typeof WebAssembly !== 'object') {
    throw new Error('This browser has no WebAssembly, or has it turned off. Use a current browser.');
  }
  if (!Object.hasOwn) throw new Error(TOO_OLD);
  if (typeof source !== 'string' && !(source instanceof URL)) {
    if (!(await link(source))) throw new Error('That wasm belongs to another version of golf-director.');
  } else {
    // Vite 6 and 7 serve a dependency's script from their cache folder, and leave its other files in the package.
    const url = String(source).replace('/.vite/deps/', '/golf-director/dist/');
    const isLinked = (await link(await download(url))) || (await link(await download(url, 'reload')));
    if (!isLinked) throw await outdated(url);
  }
  onceTranslated(() => engine.translateWith(translated));
  ready = true;
}

/** False if the wasm is another version's: the build names the version in a custom section. */
async function link(binary: BufferSource | WebAssembly.Module): Promise<boolean> {
  try {
    // From bytes and not streamed, so that the server's MIME type does not matter.
    const module = binary instanceof WebAssembly.Module ? binary : await WebAssembly.compile(binary);
    if (WebAssembly.Module.customSections(module, `golf-director ${version}`).length === 0) return false;
    await instantiate({ module_or_path: module });
    return true;
  } catch (cause) {
    if (/content security|\bCSP\b|unsafe-eval/i.test(String(cause)) && !isTooOld()) {
      const advice = "Add 'wasm-unsafe-eval' to its script-src.";
      throw new Error(`The page's Content-Security-Policy refuses WebAssembly. ${advice}`, { cause });
    }
    throw new Error(isTooOld() ? TOO_OLD : `The wasm is damaged (${cause}). Copy all of golf-director again.`, {
      cause,
    });
  }
}

/** These two came with Chrome 98 and Safari 16. Before that, wasm's newer instructions or its CSP token are unknown. */
function isTooOld(): boolean {
  return 'document' in globalThis && !('structuredClone' in globalThis && 'requestSubmit' in HTMLFormElement.prototype);
}

/** Replaces the cached scripts beside `url`, which a plain reload would otherwise use again. */
async function outdated(url: string | URL): Promise<Error> {
  const refresh = async (file: string) =>
    (await fetch(new URL(file, new URL(url, location.href)), { cache: 'reload' })).blob();
  await Promise.allSettled(['drop-in.js', 'index.js'].map(refresh));
  return new Error(
    `${url} belongs to another version. Reload the page. If that fails, copy all of golf-director again.`,
  );
}

async function download(url: string, cache: RequestCache = 'default'): Promise<BufferSource> {
  const bytes = await read(url, cache);
  if (MAGIC.every((byte, index) => bytes[index] === byte)) return bytes;
  const isPage = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
  if (!isPage) throw new Error(`${url} is not a wasm file. Copy all of golf-director again, as binary.`);
  const cure = /\/(node_modules|deps)\//.test(url)
    ? "In Vite, add 'golf-director' to optimizeDeps.exclude."
    : "Exempt it from the server's fallback route.";
  throw new Error(`${url} answered with an HTML page in place of the wasm. ${cure}`);
}

async function read(url: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
  const files = nodeFiles();
  if (files && !/^(https?|data|blob):/.test(url)) {
    return new Uint8Array(await files.readFile(url.startsWith('file:') ? new URL(url) : url));
  }
  if (new URL(url, globalThis.location?.href).protocol === 'file:') {
    throw new Error('A page opened from file: cannot load wasm. Serve its folder over HTTP.');
  }
  const response = await fetch(url, { cache }).catch((cause: unknown) => {
    throw new Error(`${url} could not be fetched. Check the network and the page's connect-src.`, { cause });
  });
  if (!response.ok) {
    throw new Error(`${url} answered ${response.status}. Put the .wasm file beside the script that loads it.`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
