import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { isAlive } from '../support/processes.js';
import { tempDir } from '../support/scratch.js';

test('wait shown sees a new title while it is still reading pixels, and ends the reading', async () => {
  const tools = tempDir();
  writeFileSync(`${tools}/tesseract`, `#!/bin/sh\necho $$ > '${tools}/reading'\nexec sleep 600\n`, { mode: 0o755 });
  const { ok } = workplace({ PATH: `${tools}:${process.env.PATH}` });
  const session = ['--session', await ok('start')];
  const script = String.raw`echo some words; until [ -s "$0" ]; do sleep 0.02; done; printf '\033]0;Renamed\007'; cat`;
  await ok('spawn', ...session, '--', 'xterm', '-e', 'sh', '-c', script, `${tools}/reading`);
  await ok(...session, 'wait', 'shown', '^Renamed$');
  await expect.poll(() => isAlive(Number(readFileSync(`${tools}/reading`, 'utf8')))).toBe(false);
});

test('a window that closes before its turn does not stop the search of pixels', async () => {
  const tools = tempDir();
  const held = `echo > '${tools}/reading'; until [ -e '${tools}/go' ]; do sleep 0.02; done`;
  const script = `#!/bin/sh\n${held}\nPATH=\${PATH#*:} exec tesseract "$@"\n`;
  writeFileSync(`${tools}/tesseract`, script, { mode: 0o755 });
  const { ok } = workplace({ PATH: `${tools}:${process.env.PATH}` });
  const session = ['--session', await ok('start')];
  const open = async (title: string, text: string) => {
    const xterm = ['xterm', '-T', title, '-fa', 'DejaVu Sans Mono', '-fs', '14', '-geometry', '30x4'];
    const pid = await ok('spawn', ...session, '--', ...xterm, '-e', 'sh', '-c', `printf '\\n  ${text}\\n'; cat`);
    await ok(...session, 'wait', 'window', title);
    return pid;
  };
  const behind = await open('Behind', 'second words');
  await open('Front', 'first words');
  const waiting = ok(...session, 'wait', 'shown', 'Finished', '--timeout', 60);
  await expect.poll(() => readdirSync(tools)).toContain('reading');
  // In this order, or the server would give the new window the old one's id.
  await open('Late', 'Finished');
  await ok(...session, 'kill', behind);
  writeFileSync(`${tools}/go`, '');
  await expect(waiting).resolves.toBeDefined();
});
