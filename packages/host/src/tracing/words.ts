// From an operation's input back to the command line that would give it.
import type { Field } from '@shotbox/command-line';
import { formatPoint, formatRect, formatSize, type Rect } from '@shotbox/core/internal';
import { isVariable, type ReplayCommand, type Variable } from '@shotbox/trace/internal';

type Word = string | Variable;

function wordOf(field: Field, value: unknown): Word {
  if (isVariable(value) || typeof value === 'string') return value;
  if (typeof value === 'object') {
    const box = value as Rect;
    return box.width === undefined ? formatPoint(box) : box.x === undefined ? formatSize(box) : formatRect(box);
  }
  return `${JSON.stringify(value)}${field.kind === 'duration' ? 'ms' : ''}`;
}

function valueWords(field: Field, value: unknown): Word[] {
  if (field.kind === 'assignment') return Object.entries(value as Record<string, string>).map((pair) => pair.join('='));
  return [value].flat().map((item) => wordOf(field, item));
}

/** Whatever `fields` has no place for is left out. */
export function commandOf(name: string, fields: readonly Field[], given: Record<string, unknown>): ReplayCommand {
  const used = fields.filter(({ key, kind, value = true }) =>
    kind === 'switch' ? given[key] === value : given[key] !== undefined,
  );
  const operands = used.filter(({ flag }) => !flag).flatMap((field) => valueWords(field, given[field.key]));
  const options = used.flatMap((field) => {
    if (!field.flag) return [];
    return field.kind === 'switch'
      ? `--${field.flag}`
      : valueWords(field, given[field.key]).flatMap((word) => [`--${field.flag}`, word]);
  });
  const mayLookLikeFlag = (word: Word): boolean =>
    isVariable(word) ? !word.variable.startsWith('PID') : /^-\D/.test(word);
  const guarded = 'command' in given || operands.some(mayLookLikeFlag);
  return {
    name,
    input: Object.fromEntries(used.map(({ key }) => [key, given[key]])),
    words: [...name.split(' '), ...(guarded ? [...options, '--', ...operands] : [...operands, ...options])],
  };
}
