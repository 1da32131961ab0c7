import { readFileSync } from 'node:fs';
import { Refusal } from './errors.js';

export function readUtf8(path: string): string {
  const bytes = readFileSync(path);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${path} is not UTF-8. Save it as UTF-8.`);
  }
}
