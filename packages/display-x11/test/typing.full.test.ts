import { expect, test } from 'vitest';
import { typingContract } from '../../../test/support/contract/index.js';
import { Stage } from '../../../test/support/contract/stage.js';
import { mixedText } from '../../../test/support/probe.js';
import { withManager } from './start.js';

typingContract(withManager, ['gtk3', 'gtk4', 'qt', 'xterm', 'chromium'], 2000);

test('a program that answers no ping gets each of some thousand keymaps in time', { timeout: 600_000 }, async () => {
  await using stage = await Stage.open(withManager);
  const text = `${mixedText(300)}\n`;
  // A session keeps only so much of one program's output.
  for (let program = 0; program < 20; program++) {
    await using probe = await stage.probe({ toolkit: 'xterm' });
    for (let round = 0; round < 20; round++) await stage.type(text);
    await expect.poll(() => probe.text()).toBe(text.repeat(20));
  }
});
