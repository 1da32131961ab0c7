// Loaded before the installer: its FAIL_AT-th change to the disk fails, a write after half of its bytes.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let left = Number(process.env.FAIL_AT);
for (const name of ['writeFileSync', 'ftruncateSync', 'mkdirSync', 'rmdirSync', 'unlinkSync', 'chmodSync']) {
  const real = fs[name];
  fs[name] = (target, ...rest) => {
    if (--left !== 0) return real(target, ...rest);
    if (name === 'writeFileSync') real(target, rest[0].slice(0, rest[0].length / 2), rest[1]);
    throw new Error('ENOSPC: no space left on device');
  };
}
syncBuiltinESMExports();
