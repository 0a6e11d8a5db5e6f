import type { CommandSpec, Field } from './spec.js';

const columns = 100;

export function placeholderOf({ placeholder, kind, key, flag }: Field): string {
  if (kind === 'number' && flag) return placeholder ?? 'N';
  return placeholder ?? { duration: 'SECS', assignment: 'NAME=VALUE' }[kind as string] ?? key.toUpperCase();
}

/** `--window RE`, or `CHORD...`. */
export function signatureOf(field: Field): string {
  if (!field.flag) return `${placeholderOf(field)}${field.many ? '...' : ''}`;
  return field.kind === 'switch' ? `--${field.flag}` : `--${field.flag} ${placeholderOf(field)}`;
}

export function usageOf({ name, fields }: CommandSpec): string {
  const show = (field: Field): string => {
    const words = `${field.key === 'command' && !field.flag ? '-- ' : ''}${signatureOf(field)}`;
    return field.required ? words : `[${words}]`;
  };
  const positional = fields.filter((field) => !field.flag);
  const command = positional.filter(({ key }) => key === 'command');
  return [
    `shotbox ${name}`,
    ...positional.filter(({ key }) => key !== 'command').map(show),
    ...fields.filter((field) => field.flag && field.required).map(show),
    ...(fields.some((field) => field.flag && !field.required) ? ['[options]'] : []),
    ...command.map(show),
  ].join(' ');
}

function wrap(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${columns - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}

function section(heading: string, rows: readonly (readonly [string, string])[], width: number): string {
  const lines = rows.map(([term, meaning]) => `  ${term.padEnd(width)}  ${wrap(meaning, width + 4)}`);
  return [`${heading}:`, ...lines].join('\n');
}

/** The items under each heading, in the order that the headings first come. */
export function grouped<T>(items: readonly T[], headingOf: (item: T) => string): [string, T[]][] {
  const headings = [...new Set(items.map(headingOf))];
  return headings.map((heading) => [heading, items.filter((item) => headingOf(item) === heading)]);
}

export function commandHelp(spec: CommandSpec): string {
  const width = Math.max(0, ...spec.fields.map((field) => signatureOf(field).length));
  const sections = grouped(spec.fields, (field) => field.group ?? (field.flag ? 'Options' : 'Arguments'));
  return [
    `Usage: ${usageOf(spec)}`,
    wrap(`${spec.summary} ${spec.description ?? ''}`, 0),
    ...sections.map(([heading, fields]) =>
      section(
        heading,
        fields.map((field) => [signatureOf(field), field.description]),
        width,
      ),
    ),
    ...(spec.examples ? [['Examples:', ...spec.examples].join('\n  ')] : []),
  ].join('\n\n');
}

export function commandList(specs: readonly CommandSpec[]): string {
  const width = Math.max(...specs.map(({ name }) => name.length));
  return grouped(specs, ({ topic }) => topic)
    .map(([topic, members]) =>
      section(
        topic,
        members.map(({ name, summary }) => [name, summary]),
        width,
      ),
    )
    .join('\n\n');
}
