#!/usr/bin/env node
import { runCommandLine } from '@shotbox/command-line';
import { readManifest } from '@shotbox/session/internal';
import { mcpCommand } from '../command.js';

const manifest = readManifest();
const words = process.argv.slice(2);
const line = { commands: [mcpCommand(manifest)], version: manifest.version, help: String };
void runCommandLine(line, words[0] === '--version' ? words : ['mcp', ...words]).then((status) => process.exit(status));
