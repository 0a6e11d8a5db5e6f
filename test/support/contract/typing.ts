import { describe, expect, test } from 'vitest';
import { mixedText, type Toolkit } from '../probe.js';
import { sharedStage, type StartDisplay } from './stage.js';

const printableAscii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 0x20 + index));
const awkward = ['Éé Øø ÑÜ ß ÿ İı', 'a<b>c|d', '--version', 'Enter', 'aaaa ÉÉÉÉ', 'e\u0301 “€…” 👩‍👩‍👧 𝔘', printableAscii];

/** Any Unicode arrives whole. `length` is how many mixed characters follow the awkward ones. */
export function typingContract(start: StartDisplay, toolkits: readonly Toolkit[], length = 300) {
  describe('typing', () => {
    const stage = sharedStage(start);

    test.each(toolkits)('loses nothing in %s', async (toolkit) => {
      await using probe = await stage().probe({ toolkit });
      const pieces = [...awkward, mixedText(length)].map((piece) => `${piece}\n`);
      for (const piece of pieces) await stage().type(piece);
      // Chromium's page works through its keys long after the browser has taken them.
      await expect.poll(() => probe.text(), { timeout: 100_000 }).toBe(pieces.join(''));
    });
  });
}
