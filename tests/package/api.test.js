// The reports in tests/release/api are the package's public types. A change to them shows in a diff.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { ROOT } from '../../scripts/lib/shell.js';

for (const entry of ['index', 'table']) {
  test(`${entry}.api.md is the API that is built (UPDATE_API=1 rewrites it)`, () => {
    const types = join(ROOT, `dist/types/${entry}.d.ts`);
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(ROOT, 'package.json'),
      configObject: {
        projectFolder: ROOT,
        mainEntryPointFilePath: types,
        newlineKind: 'lf',
        compiler: {
          overrideTsconfig: { files: [types], compilerOptions: { target: 'es2022', module: 'node16', types: [] } },
        },
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName: entry,
          reportFolder: join(ROOT, 'tests/release/api'),
          reportTempFolder: join(ROOT, 'build/api'),
        },
        messages: { compilerMessageReporting: { default: { logLevel: 'error' } } },
      },
    });
    const { succeeded } = Extractor.invoke(config, { localBuild: !!process.env.UPDATE_API, printApiReportDiff: true });
    assert.ok(succeeded);
  });
}
