import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCatalogue } from '../../scripts/lib/catalogue.js';

const catalogue = readCatalogue();
/** The longest label or heading, in words. */
const LABEL = 7;

test("the pages' sentences end in punctuation, or in an argument that brings its own", () => {
  const sentences = Object.entries(catalogue).filter(
    ([key, text]) => /^(www|page)\./.test(key) && /^[A-Z]/.test(text) && text.split(' ').length > LABEL,
  );
  assert.ok(sentences.length > 20);
  assert.deepEqual(
    sentences.filter(([, text]) => !/[.?!:…}]$/.test(text)),
    [],
  );
});
