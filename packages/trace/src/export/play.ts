import { shellWord } from '@shotbox/core/internal';
import type { ReplayCommand, Variable } from '../format.js';
import type { Run } from '../reader.js';
import { entriesOf, isVariable, partsOf, secretsOf } from './replay.js';

const unseen = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escapes: Record<string, string> = { '\n': '\\n', '\t': '\\t', '\r': '\\r' };

function spell(part: string | Variable): string {
  if (isVariable(part)) return `"\${${part.variable.replaceAll(/\W/g, '_')}}"`;
  if (!part.match(unseen)) return shellWord(part);
  const escaped = part
    .replaceAll(/['\\]/g, '\\$&')
    .replaceAll(unseen, (char) => escapes[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return `$'${escaped}'`;
}

/** A command as a line of a script. */
export function playLine({ words }: ReplayCommand, run: Run): string {
  return words
    .map((word) => (isVariable(word) ? spell(word) : partsOf(word, run).map(spell).join('') || "''"))
    .join(' ');
}

/** The run as a script for `shotbox play`. */
export function exportPlay(run: Run): string {
  const entries = entriesOf(run);
  return [
    '# Run this with: shotbox play FILE',
    ...secretsOf(entries).map((name) => `# It needs the variable ${name}: what was typed into a password field.`),
    playLine(run.start, run),
    ...entries.map((entry) => ('remark' in entry ? `# ${entry.remark}` : playLine(entry.command, run))),
    '',
  ].join('\n');
}
