import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../../test/support/scratch.js';
import { AllowList } from '../src/policy/allow-list.js';

function allowFile(content: string | Buffer, dir = tempDir()) {
  writeFileSync(join(dir, 'programs'), content);
  return AllowList.read(join(dir, 'programs'));
}

const sample = `# Programs\n\ncalc=gnome-calculator\n  editor = mousepad --title 'My notes' {args} --new # a comment\n`;

test.each([
  ['UTF-8', Buffer.from(sample)],
  ['a BOM and CRLF', Buffer.from(`\ufeff${sample.replaceAll('\n', '\r\n')}`)],
  ['UTF-16', Buffer.from(`\ufeff${sample}`, 'utf16le')],
])('a file saved as %s is read', async (_, bytes) => {
  const list = await allowFile(bytes);
  expect(list.summary()).toBe('calc, editor (takes args)');
  expect(list.command('editor').argv).toEqual(['mousepad', '--title', 'My notes', '--new']);
});

test('arguments go where {args} is, each as one word, and nowhere else', async () => {
  const list = await allowFile(sample);
  const args = ['a b; c', '$(d)', '{args}'];
  expect(list.command('editor', args).argv).toEqual(['mousepad', '--title', 'My notes', ...args, '--new']);
  expect(() => list.command('calc', ['--mode=advanced'])).toThrow('calc is not allowed arguments');
});

test.each(['gnome-calculator', 'Calc', 'constructor', ''])('%j is refused, with the list', async (name) => {
  const list = await allowFile(sample);
  expect(() => list.command(name)).toThrow(/is not an allowed program\n {2}allowed: calc, editor/);
});

test('variables come before the command, and paths are found from the file', async () => {
  const dir = tempDir();
  writeFileSync(join(dir, 'app.py'), '');
  const list = await allowFile('app = MODE=dark python3 app.py new.txt programs ./later ~/data --in=. .', dir);
  expect(list.command('app')).toEqual({
    env: { MODE: 'dark' },
    argv: ['python3', `${dir}/app.py`, 'new.txt', 'programs', `${dir}/later`, `${homedir()}/data`, '--in=.', dir],
  });
});

test.each([
  ['xterm', 'write NAME = COMMAND'],
  ['= xterm', 'write NAME = COMMAND'],
  ['term =', 'term needs a program'],
  ['term = {args}', 'term needs a program'],
  ['/bin/term --size=2', '"/bin/term --size" is not a name'],
  ['term = xterm "a', 'a " is not closed'],
  ['term = sh -c "xterm {args}"', '{args} must be a word of its own'],
  ['ok = xclock', 'ok is named twice'],
])('the bad line %j is named by its number', async (line, message) => {
  await expect(allowFile(`ok = xeyes\n\n${line}\n`)).rejects.toThrow(`programs, line 3: ${message}`);
});
