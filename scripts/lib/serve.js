import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

/** As strict as the existing game's server, plus the one token that WebAssembly needs. */
export const CSP =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data:";

/** @type {Record<string, string>} */
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
  '.wasm': 'application/wasm',
};

/**
 * Serves folders on loopback.
 * @param {Record<string, string>} mounts Folders by the path prefix that they answer to, longest first.
 * @param {{ port?: number, headers?: Record<string, string> }} [options]
 * @returns {Promise<{ url: string, close(): void }>}
 */
export function serve(mounts, { port = 0, headers = {} } = {}) {
  const server = createServer(async (request, response) => {
    // Parsing resolves any "..", and nothing is decoded afterwards.
    const path = (URL.parse(request.url ?? '', 'http://127.0.0.1')?.pathname ?? '').replace(/\/$/, '/index.html');
    const [prefix = '', folder] = Object.entries(mounts).find(([start]) => path.startsWith(start)) ?? [];
    const body = folder && (await readFile(join(folder, path.slice(prefix.length))).catch(() => undefined));
    const type = TYPES[extname(path)] ?? 'text/plain';
    response
      .writeHead(body ? 200 : 404, { 'Content-Type': type, 'Content-Security-Policy': CSP, ...headers })
      .end(body);
  });
  return new Promise((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', () => {
      const address = /** @type {import('node:net').AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}`, close: () => server.close().closeAllConnections() });
    });
  });
}
