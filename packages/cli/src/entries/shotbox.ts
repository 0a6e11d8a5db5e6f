#!/usr/bin/env node
import { pathToFileURL } from 'node:url';
import { runCommandLine } from '@shotbox/command-line';
import { builtPath } from '@shotbox/core/internal';
import { operationCommands, readManifest } from '@shotbox/session/internal';
import { help } from '../help.js';

const manifest = readManifest();

/** By a path that the bundler cannot follow, so that this file stays small. */
async function allCommands() {
  const url = pathToFileURL(builtPath(import.meta.url, 'all-commands.js')).href;
  return ((await import(url)) as typeof import('./all-commands.js')).allCommands(manifest);
}

void runCommandLine(
  { commands: operationCommands(manifest), allCommands, version: manifest.version, help },
  process.argv.slice(2),
).then((status) => process.exit(status));
