// Each command's arguments and flags, without their wording.
import { signatureOf, type Field } from '@shotbox/command-line/internal';
import { allCommands } from '../../packages/cli/src/all-commands.js';
import { describeTable } from '../../packages/host/src/describe-table.js';

function fieldLine(field: Field): string {
  const traits = [field.kind, field.required && 'required', field.many && 'many'].filter(Boolean);
  return `  ${field.flag ? `--${field.flag}` : signatureOf(field)}: ${traits.join(', ')}`;
}

export function flagsSnapshot(): string {
  const manifest = describeTable('');
  const shared = manifest.sessionFields.map(fieldLine).sort();
  const commands = allCommands(manifest).map(({ name, fields }) => {
    const positional = fields.filter(({ flag }) => !flag).map(fieldLine);
    const flags = fields.filter(({ flag }) => flag).map(fieldLine);
    const own = shared.every((line) => flags.includes(line))
      ? [...flags.filter((line) => !shared.includes(line)), '  and the session options']
      : flags;
    return [`shotbox ${name}`, ...positional, ...own.sort()].join('\n');
  });
  return [['session options', ...shared].join('\n'), ...commands.sort()].join('\n\n');
}
