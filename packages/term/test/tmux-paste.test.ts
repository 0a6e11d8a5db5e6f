import { expect, test } from 'vitest';
import { OwnPane } from '../src/link/own-pane.js';
import type { TmuxParts } from '../src/link/tmux-link.js';

test.each([
  ['-dpr', '-d -p -b'],
  ['-dprS', '-d -p -S -b'],
])('a tmux whose paste-buffer takes %s is given %s', async (flags, given) => {
  const commands: string[] = [];
  const run = async (command: string) => {
    commands.push(command);
    return command.startsWith('list-commands') ? [`paste-buffer (pasteb) [${flags}] [-s separator]`] : [];
  };
  await new OwnPane({ control: { run }, pane: '%1' } as unknown as TmuxParts).paste('text');
  expect(commands.at(-1)).toContain(`paste-buffer ${given}`);
});
