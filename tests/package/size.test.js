import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzippedBytes, LOADED_AT_START } from '../../scripts/lib/sizes.js';

test('the drop-in loads at most 125 KB gzipped at start', () => {
  assert.ok(gzippedBytes(LOADED_AT_START) <= 125_000, `${gzippedBytes(LOADED_AT_START)} bytes`);
});
