/** Fails if a script or a style uses what the oldest supported browsers lack. */

import './lib/tools.js';
import { tooNewInProject } from './lib/compat.js';
import { fail } from './lib/shell.js';

const found = tooNewInProject();
if (found.length > 0) fail(`Too new for the browsers in scripts/lib/browsers.js:\n${found.join('\n')}`);
