import { execFileSync } from 'node:child_process';
import { ROOT } from '../lib/shell.js';

/**
 * Runs one of the programs in `tools/coach`, and gives the cells of the table that it prints.
 * @param {string} name @param {number} size
 */
export function tableOf(name, size) {
  const args = ['run', '--quiet', '--profile', 'fast', '-p', 'coach', '--bin', name, '--', `${size}`];
  const printed = execFileSync('cargo', args, { cwd: ROOT, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
  const rows = printed.split('\n').filter((line) => line.startsWith('| '));
  return rows.map((row) => row.slice(2, -2).split(' | '));
}
