/** Whether the server beside the client would send our files, and let the browser run them. */

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FOLDER } from '../client.js';
import { allowsWasm, policyOf } from '../csp.js';
import { type Finding, finding } from './finding.js';
import type { Tag } from './html.js';

const MAIN = 'server/main.py';

export function servingFindings(client: string): Finding[] {
  const path = join(client, '..', MAIN);
  const code = existsSync(path) ? readFileSync(path, 'utf8').replace(/^[ \t]*#.*/gm, '') : '';
  const mountsRoot = /\bStaticFiles\(/.test(code) && /\.mount\(\s*(path\s*=\s*)?["']\/?["']/.test(code);
  if (mountsRoot || new RegExp(`["']/${FOLDER}[/"']|["']/\\{\\w+:path\\}`).test(code)) return [];
  if (!/\.get\(\s*["']\/[\w.-]+\.js["']/.test(code)) {
    const message = `No ${MAIN} beside the client shows how it is served. Your server must send all of ${FOLDER}/.`;
    return [finding('server.files', 'unknown', 'none', message)];
  }
  const message = `${MAIN} has a route for each of the client's scripts, and would answer 404 for ${FOLDER}/. Add:
  from fastapi.staticfiles import StaticFiles
  app.mount("/${FOLDER}", StaticFiles(directory=os.path.join(client_path, "${FOLDER}")))`;
  return [finding('server.files', 'missing', 'off', message)];
}

export function serverPolicyFindings(client: string): Finding[] {
  const policy = policyOf(client);
  if (!policy) {
    const message =
      "No Content Security Policy was found beside the client. Any that you send needs 'wasm-unsafe-eval'.";
    return [finding('server.csp', 'unknown', 'none', message)];
  }
  const message = `The Content Security Policy in ${policy.place} refuses WebAssembly. Run install --csp.`;
  return allowsWasm(policy.directive) ? [] : [finding('server.csp', 'missing', 'off', message)];
}

/** A policy in a `meta` tag applies as well as the server's. */
export function pagePolicyFindings(tags: Tag[]): Finding[] {
  const refuses = tags.some(({ attributes }) => {
    if (attributes.get('http-equiv')?.toLowerCase() !== 'content-security-policy') return false;
    const policy = attributes.get('content') ?? '';
    const [directive] = policy.match(/script-src\s[^;]*/i) ?? policy.match(/default-src\s[^;]*/i) ?? [];
    return directive !== undefined && !allowsWasm(directive);
  });
  const message =
    "The Content Security Policy in index.html refuses WebAssembly. Add 'wasm-unsafe-eval' to its script-src.";
  return refuses ? [finding('page.csp', 'missing', 'off', message)] : [];
}
