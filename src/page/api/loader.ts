import instantiate, * as engine from '#wasm';

/** Where the wasm comes from, if not from beside the package's script. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

const MAGIC = [0x00, 0x61, 0x73, 0x6d];

let loading: Promise<void> | undefined;
let ready = false;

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

async function start(source: WasmSource): Promise<void> {
  if (typeof WebAssembly !== 'object') {
    throw new Error('This browser has no WebAssembly, or has it turned off. Use a current browser.');
  }
  const binary = typeof source === 'string' || source instanceof URL ? await download(source) : source;
  try {
    // From bytes and not streamed, so that the server's MIME type does not matter.
    await instantiate({ module_or_path: binary });
  } catch (cause) {
    const advice = /content security|\bCSP\b|unsafe-eval/i.test(String(cause))
      ? "The page's Content-Security-Policy refuses WebAssembly. Add 'wasm-unsafe-eval' to its script-src."
      : `The wasm is damaged, or belongs to another version (${cause}). Copy all of golf-director again.`;
    throw new Error(advice, { cause });
  }
  ready = true;
}

async function download(source: string | URL): Promise<BufferSource> {
  const url = String(source);
  const bytes = await read(url);
  if (MAGIC.every((byte, index) => bytes[index] === byte)) return bytes;
  const isPage = /^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)));
  throw new Error(
    isPage
      ? `${url} answered with an HTML page in place of the wasm. Exempt it from the server's fallback route.`
      : `${url} is not a wasm file. Copy all of golf-director again, as binary.`,
  );
}

async function read(url: string): Promise<Uint8Array<ArrayBuffer>> {
  // Reached without an import, which a bundler would try to resolve for the browser.
  const files = globalThis.process?.getBuiltinModule?.('node:fs/promises');
  if (files && !/^(https?|data|blob):/.test(url)) {
    return new Uint8Array(await files.readFile(url.startsWith('file:') ? new URL(url) : url));
  }
  if (new URL(url, globalThis.location?.href).protocol === 'file:') {
    throw new Error('A page opened from file: cannot load wasm. Serve its folder over HTTP.');
  }
  const response = await fetch(url).catch((cause: unknown) => {
    throw new Error(`${url} could not be fetched. Check the network and the page's connect-src.`, { cause });
  });
  if (!response.ok) {
    throw new Error(`${url} answered ${response.status}. Put the .wasm file beside the script that loads it.`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
