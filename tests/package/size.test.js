import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzippedBytes, LOADED_AT_START } from '../../scripts/bench/size.js';

// The project's aim is 130 KB, which it does not meet. This keeps it from growing unnoticed.
test('the drop-in loads at most 150 KB gzipped at start', () => {
  assert.ok(gzippedBytes(LOADED_AT_START) <= 150_000, `${gzippedBytes(LOADED_AT_START)} bytes`);
});
