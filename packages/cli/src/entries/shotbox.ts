#!/usr/bin/env node
import { runCommandLine } from '@shotbox/command-line';
import { operationCommands, readManifest } from '@shotbox/session/internal';
import { help } from '../help.js';

const manifest = readManifest();
const allCommands = async () => (await import('../all-commands.js')).allCommands(manifest);

void runCommandLine(
  { commands: operationCommands(manifest), allCommands, version: manifest.version, help },
  process.argv.slice(2),
).then((status) => process.exit(status));
