// The `shotbox` that a session's programs get from an install that has no @shotbox/cli.
import { runCommandLine } from '@shotbox/command-line';
import { readManifest } from '@shotbox/protocol/internal';
import { operationCommands } from '../commands/operation-commands.js';

const manifest = readManifest();
const help = (list: string): string => `${list}\n\nThe other commands come with @shotbox/cli.`;
void runCommandLine(
  { commands: operationCommands(manifest), version: manifest.version, help },
  process.argv.slice(2),
).then((status) => process.exit(status));
