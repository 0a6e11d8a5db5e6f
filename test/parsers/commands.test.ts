// The command itself, on files as people save them.
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';

test('a script pasted from a web page and a scheme saved on Windows give the same picture as clean ones', async () => {
  const { dir, ok } = workplace();
  const script = `spawn -- sh -c 'printf "\\033[41mcafé"; read a'\nwait text café\ncapture $OUT\n`;
  const scheme = '{\n"foreground": "#102030",\n"background": "#fdf6e3"\n}\n';
  const pasted = script.replace('$OUT', 'odd.png').replaceAll(/(?<=^\w+) /gm, '\u00a0');
  const files = {
    'clean.play': script.replace('$OUT', 'clean.png'),
    'clean.json': scheme,
    'odd.play': `\ufeff${pasted.replace('text café', 'text café'.normalize('NFD')).replaceAll('\n', ' \r')}`,
    'odd.json': Buffer.from(`\ufeff// Zoë's\r\n${scheme.replaceAll('\n', '\r\n')}`, 'utf16le'),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(`${dir}/${name}`, content);
  for (const name of ['clean', 'odd'])
    await ok('play', `${name}.play`, '--terminal', '8x1', '--scheme', `${name}.json`);
  expect(readFileSync(`${dir}/odd.png`)).toEqual(readFileSync(`${dir}/clean.png`));
});

test.each([
  [
    'mcp --allow f',
    Buffer.from('a = xcalc\rcafé = xeyes', 'latin1'),
    'f, line 2: not UTF-8 or UTF-16 text; save it as UTF-8',
  ],
  ['play f', '```sh\nkey a\n```', 'f, line 1: there is no command "```sh"'],
  ['run --terminal 8x1 --scheme f true', '\r\n', 'f: it is empty'],
])('%s names what is wrong with its file', async (command, content, message) => {
  const { dir, run } = workplace();
  writeFileSync(`${dir}/f`, content);
  const { failed, stderr } = await run(command.split(' '));
  expect([failed, stderr]).toEqual([true, expect.stringContaining(message)]);
});
