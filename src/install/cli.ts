#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { built } from './built.js';
import { applyAll } from './changes.js';
import { check } from './check/index.js';
import { asJson, asText, failures } from './check/report.js';
import { Refusal, UsageError } from './errors.js';
import { readRequest, USAGE } from './options.js';
import { installJob, type Job, uninstallJob } from './steps.js';
import { timingBlock } from './timing.js';

const DIST = fileURLToPath(new URL('.', import.meta.url));

function carryOut(plan: () => Job, dryRun: boolean, ifNothing: string): string {
  let job: Job;
  try {
    job = plan();
  } catch (error) {
    // Planning only reads, so a file that cannot be read is a refusal like any other.
    throw error instanceof Refusal ? error : new Refusal(`${(error as Error).message}.`);
  }
  // The work takes a moment and never yields. With a handler, these signals wait for its end.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
  if (!dryRun) applyAll(job.changes);
  const lines = job.changes.flatMap(({ description }) =>
    description ? `${dryRun ? 'Would' : 'Done:'} ${description}` : [],
  );
  return [lines.join('\n') || ifNothing, ...job.notes].join('\n\n');
}

function main(): string {
  const request = readRequest();
  switch (request.command) {
    case 'help':
      return USAGE;
    case 'version':
      return built.version;
    case 'timing':
      return timingBlock(request.client);
    case 'words':
      return JSON.stringify(
        { '@@locale': 'en', ...JSON.parse(readFileSync(join(DIST, 'words.en.json'), 'utf8')) },
        null,
        2,
      );
    case 'check': {
      const findings = check(request.client, DIST, request.accept);
      if (failures(findings).length > 0) process.exitCode = 1;
      return request.json ? asJson(findings) : asText(request.client, findings);
    }
    case 'install':
      return carryOut(() => installJob(request.client, DIST, request.options), request.dryRun, 'Already up to date.');
    case 'uninstall':
      return carryOut(() => uninstallJob(request.client), request.dryRun, 'Not installed.');
  }
}

try {
  console.log(main());
} catch (error) {
  const { message } = error as Error;
  const unchanged = `${message.endsWith('\n') ? '\n' : ' '}Nothing was changed.`;
  const afterword = error instanceof UsageError ? `\n\n${USAGE}` : error instanceof Refusal ? unchanged : '';
  console.error(`golf-director: ${message}${afterword}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
