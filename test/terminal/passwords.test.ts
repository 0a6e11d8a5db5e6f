import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { fullOnly } from '../support/full.js';
import { tempDir } from '../support/scratch.js';

const script = `
  printf 'Name: '; read name
  stty -echo
  for n in 1 2 3; do printf "\\nPassword $n: "; read word; printf "\${#word} long"; done
  stty -icanon; printf '\\nKeys: '; head -c 4 >/dev/null; echo bye`;

test.each([false, ...fullOnly(true)])(
  'a password typed at a prompt stays out of the trace (tmux: %s)',
  async (tmux) => {
    const trace = tempDir();
    {
      await using session = await Session.start({ terminal: '40x10', tmux, trace });
      await session.spawn(['sh', '-c', script]);
      await session.wait.text('Name:');
      // The prompt comes up in the middle of this one.
      await session.keyboard.type('ann\nswordfish\n', { delayMs: 100 });
      await session.wait.text('Password 2');
      await session.keyboard.type('hunter-two\n');
      await session.wait.text('Password 3');
      await session.terminal.paste('open-sesame\n');
      await session.wait.text('Keys:');
      await session.keyboard.type('hjkl');
      await session.wait.text('bye');
      expect((await session.terminal.text()).match(/\d+ long/g)).toEqual(['9 long', '10 long', '11 long']);
    }
    const written = readdirSync(trace, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join('\n');
    expect(written).not.toMatch(/wordfish|hunter-two|open-sesame/);
    expect(written).toContain('PASSWORD_3');
    expect(written).toContain('hjkl');
  },
);
