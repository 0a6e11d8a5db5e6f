// Run once by the build, in the folder that it was built into.
import { readFileSync, writeFileSync } from 'node:fs';
import { describeTable } from '../describe-table.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};
writeFileSync(new URL('manifest.json', import.meta.url), JSON.stringify(describeTable(version)));
