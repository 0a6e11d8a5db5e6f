// Run once by the build, in the folder that it was built into.
import { readFileSync, writeFileSync } from 'node:fs';
import { describeTable } from '../describe-table.js';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')) as {
  version: string;
};
// As ASCII, which every command then reads and parses sooner.
const json = JSON.stringify(describeTable(version)).replaceAll(
  /[^ -~]/g,
  (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
);
writeFileSync(new URL('manifest.json', import.meta.url), json);
