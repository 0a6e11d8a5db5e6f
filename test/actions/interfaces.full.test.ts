import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { tempDir } from '../support/scratch.js';
import { runExported } from '../traces/support.js';
import {
  expectAllReceived,
  receivedIn,
  throughCommands,
  throughLibrary,
  throughReplay,
  throughTools,
} from './interfaces.js';

const timeout = 400_000;

test('on Wayland too, each interface and its replay send the same', { timeout }, async () => {
  const command = await throughCommands(['--wayland']);
  expectAllReceived(command.received);
  const library = await throughLibrary({ wayland: true });
  expect(library.received).toEqual(command.received);
  expect((await throughTools(['--wayland'])).received).toEqual(command.received);
  expect(await throughReplay(command.trace)).toEqual(command.received);
  expect(await throughReplay(library.trace)).toEqual(command.received);
});

test("an agent's run, exported as a test, sends the same", { timeout }, async () => {
  const { trace, received } = await throughTools();
  const again = `${tempDir()}/trace`;
  const source = await workplace().ok('trace', 'export', trace, '--as', 'vitest');
  const { exitCode, output } = await runExported(source.replace('sessionOptions: {', `$& trace: '${again}',`));
  expect(exitCode, `${output}\n${source}`).toBe(0);
  expect(receivedIn(again)).toEqual(received);
});
