import { expect, test } from 'vitest';
import { expectAllReceived, throughCommands, throughLibrary, throughReplay, throughTools } from './interfaces.js';

test(
  'the program receives the same from a command, the library, a tool and a replay',
  { timeout: 300_000 },
  async () => {
    const [command, library, tools] = await Promise.all([throughCommands(), throughLibrary(), throughTools()]);
    expectAllReceived(command.received);
    expect(library.received).toEqual(command.received);
    expect(tools.received).toEqual(command.received);
    expect(await throughReplay(tools.trace)).toEqual(command.received);
  },
);
