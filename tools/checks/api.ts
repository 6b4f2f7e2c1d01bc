import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { root } from '../testing/locations.js';
import { temporaryFolder } from './shell.js';
import { entriesOf, libraries } from './workspace.js';

const FOLDER = join(root, 'api');
const SILENT = { logLevel: ExtractorLogLevel.None, addToApiReportFile: false };
const UNDOCUMENTED = /^\/\/ @public \(undocumented\)\n(export .*)/gm;

/** Every export has TSDoc, and the built declarations match the reports in `api/`. */
export async function checkApi(): Promise<string[]> {
  const reports = extractReports();
  const faults: string[] = [];
  for (const file of new Set([...reports.keys(), ...readdirSync(FOLDER)])) {
    const [report = '', path] = [reports.get(file), join(FOLDER, file)];
    for (const [, line] of report.matchAll(UNDOCUMENTED))
      faults.push(`${file}: no TSDoc on ${line}`);
    if (!existsSync(path) || readFileSync(path, 'utf8') !== report) {
      faults.push(`api/${file} is out of date. Run "npm run api" and review the difference.`);
    }
  }
  return faults;
}

/** Rewrites `api/`. */
export function writeReports(): void {
  const reports = extractReports();
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const [file, report] of reports) writeFileSync(join(FOLDER, file), report);
}

/** API Extractor's report on each entry point, by file name. */
function extractReports(): Map<string, string> {
  const out = temporaryFolder('api');
  const configs = libraries.flatMap((library) =>
    entriesOf(library).map(({ file }) => {
      const name = file === 'index' ? library.id : `${library.id}-${file}`;
      return configOf(library.folder, file, name, out);
    }),
  );
  // One compilation serves them all.
  const additionalEntryPoints = configs.map((config) => config.mainEntryPointFilePath);
  const compilerState = CompilerState.create(configs[0], { additionalEntryPoints });
  for (const config of configs) {
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        if (message.logLevel === 'error') throw new Error(message.formatMessageWithLocation(root));
        message.handled = true;
      },
    });
  }
  return new Map(readdirSync(out).map((file) => [file, readFileSync(join(out, file), 'utf8')]));
}

function configOf(folder: string, file: string, name: string, out: string): ExtractorConfig {
  const entry = join(folder, 'dist', `${file}.d.ts`);
  const compilerOptions = { target: 'es2023', module: 'nodenext', types: [], skipLibCheck: true };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: entry,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      // Released names cannot take an underscore, and public types may mention internal ones.
      messages: {
        extractorMessageReporting: {
          'ae-internal-missing-underscore': SILENT,
          'ae-incompatible-release-tags': SILENT,
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: out,
        reportTempFolder: out,
        // A type that is not exported is still part of the promise, if an export mentions it.
        includeForgottenExports: true,
      },
    },
  });
}
