/** Whether the install is whole, and is of this version. */

import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { built } from '../built.js';
import { FOLDER, filesFor } from '../client.js';
import { dropInTag } from '../markup.js';
import { mistakeIn, SETTINGS } from '../settings.js';
import { attribute } from '../tags.js';
import { type Finding, finding } from './finding.js';

const problem = (name: string, status: Finding['status'], message: string): Finding =>
  finding(`install.${name}`, status, 'install', message);

export function installFindings(client: string, html: string, dist: string): Finding[] {
  const tag = dropInTag(html);
  if (!tag) return [problem('tag', 'missing', 'index.html does not load the drop-in. Run install.')];
  return [...tagFindings(tag), ...fileFindings(client, filesFor(client, tag), dist)];
}

function tagFindings(tag: string): Finding[] {
  const mistakes = SETTINGS.map((setting) => {
    const value = attribute(tag, `data-${setting}`);
    return value !== undefined && mistakeIn(setting, value);
  });
  if (attribute(tag, 'type')?.toLowerCase() !== 'module') mistakes.push('It needs type="module".');
  return mistakes.flatMap((it) =>
    it ? problem('tag', 'changed', `The drop-in's tag in index.html is wrong. ${it}`) : [],
  );
}

/** Git may have changed the line endings of a script, which does it no harm. */
function contentOf(path: string): string {
  const content = readFileSync(path, 'latin1');
  return path.endsWith('.wasm') ? content : content.replaceAll('\r\n', '\n');
}

function fileFindings(client: string, files: string[], dist: string): Finding[] {
  const copyOf = (file: string): string => join(client, FOLDER, file);
  const present = files.filter((file) => statSync(copyOf(file), { throwIfNoEntry: false })?.isFile());
  const missing = files.filter((file) => !present.includes(file));
  const others = present.filter((file) => contentOf(copyOf(file)) !== contentOf(join(dist, file)));
  const about = (some: string[], status: Finding['status'], words: string): Finding[] =>
    some.length > 0 ? [problem('files', status, `${FOLDER}/ ${words} ${some.join(', ')}. Run install.`)] : [];
  return [
    ...about(missing, 'missing', 'lacks'),
    ...about(others, 'changed', `differs from version ${built.version} in`),
  ];
}
