import type { Difference } from '../../page/drop-in/contract/differences.js';

/** A difference from the known client, or something of the same shape about the install or the server. */
export interface Finding extends Omit<Difference, 'status' | 'cost'> {
  /** `unknown` if the files do not tell. */
  status: Difference['status'] | 'unknown';
  /** Also `unknown`, `not-running` for an edit that has no effect, and `install` for what is wrong with the install. */
  cost: Difference['cost'] | 'unknown' | 'not-running' | 'install';
  /** Of a changed method's code. */
  fingerprint?: string;
}

export function finding(name: string, status: Finding['status'], cost: Finding['cost'], message: string): Finding {
  return { name, status, cost, off: [], message };
}
