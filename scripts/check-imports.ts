// Holds the import graph of docs/architecture.md, and keeps each package.json true to what its sources import.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { readManifest, workspacePackages } from './workspace.js';

const backEnds = ['display-x11', 'display-sway', 'term'];
const belowHost = ['seal', 'pixels', 'input', 'a11y', 'detect', 'gamepad', 'record', 'browser', 'trace', 'screen'];

/** What each package may import, besides core. */
const arrows: Record<string, string[]> = {
  core: [],
  'command-line': [],
  seal: [],
  pixels: [],
  input: [],
  gamepad: [],
  trace: [],
  'display-x11': ['seal', 'input'],
  'display-sway': ['seal', 'input', 'display-x11'],
  term: ['seal', 'input'],
  a11y: ['pixels'],
  detect: ['pixels'],
  record: ['pixels'],
  browser: ['seal', 'record'],
  screen: ['pixels', 'input', 'a11y', 'detect'],
  protocol: ['command-line'],
  host: ['command-line', 'protocol', ...belowHost, ...backEnds],
  tools: ['protocol', 'host', ...belowHost],
  session: ['command-line', 'protocol', 'host', 'tools', 'term', ...belowHost],
  viewer: ['session', 'trace'],
  vitest: ['session', 'pixels'],
  agent: ['session', 'record'],
  mcp: ['command-line', 'session', 'trace'],
  cli: ['command-line', 'host', 'session', 'pixels', 'record', 'browser', 'term', 'trace', 'viewer', 'agent', 'mcp'],
};

const problems: string[] = [];

function importedPackages(dir: string): Set<string> {
  const found = new Set<string>();
  for (const file of readdirSync(`${dir}/src`, { recursive: true, encoding: 'utf8' })) {
    if (!file.endsWith('.ts')) continue;
    const path = join(dir, 'src', file);
    for (const { fileName } of ts.preProcessFile(readFileSync(path, 'utf8'), true, true).importedFiles) {
      if (fileName.startsWith('node:')) continue;
      if (!fileName.startsWith('.')) found.add(fileName.split('/', fileName.startsWith('@') ? 2 : 1).join('/'));
      else if (!join(dirname(path), fileName).startsWith(`${dir}/`)) problems.push(`${path} reaches into ${fileName}`);
    }
  }
  return found;
}

function declared(dir: string): Record<string, string> {
  const { dependencies, peerDependencies } = readManifest(dir);
  return { ...dependencies, ...peerDependencies };
}

const catalog = readFileSync('pnpm-workspace.yaml', 'utf8').replaceAll("'", '');
const mirrored = declared('.');
const thirdParty = new Set<string>();

for (const { name, dir } of workspacePackages()) {
  const allowed = ['core', ...(arrows[name] ?? [])].map((other) => `@shotbox/${other}`);
  const dependencies = declared(dir);
  for (const imported of importedPackages(dir)) {
    if (!(imported in dependencies)) problems.push(`${name} imports ${imported}, which its package.json lacks`);
  }
  for (const dependency of Object.keys(dependencies)) {
    // The root bundle leaves out the Vitest plugin, whose peer is the user's own Vitest.
    if (name === 'vitest' && dependency === 'vitest') continue;
    if (!dependency.startsWith('@shotbox/')) thirdParty.add(dependency);
    else if (!allowed.includes(dependency)) problems.push(`${name} may not depend on ${dependency}`);
  }
}

if (Object.keys(declared('packages/core')).length > 0) problems.push('core may have no dependency');
for (const dependency of thirdParty) {
  if (!(dependency in mirrored)) problems.push(`the root package.json does not mirror ${dependency}`);
}
for (const [dependency, range] of Object.entries(readManifest('.').dependencies ?? {})) {
  if (!catalog.includes(` ${dependency}: ${range}\n`)) problems.push(`${dependency} ${range} differs from the catalog`);
}

for (const problem of problems) console.error(`imports: ${problem}`);
process.exitCode = problems.length > 0 ? 1 : 0;
