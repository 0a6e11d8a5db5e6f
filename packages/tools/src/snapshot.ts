import * as z from 'zod';
import { Pattern, type Rect } from '@shotbox/core/internal';
import { findWindowSoon, inputHandled, look, picturesOf, takeSnapshot } from '@shotbox/screen/internal';
import { excerptOf, maxChars } from './excerpts.js';
import { inToolTerms, markSeen, wholeSnapshot } from './observe.js';
import { defineTool, toolWindow } from './tool.js';

export const snapshot = defineTool({
  name: 'snapshot',
  summary:
    'Read the screen as compact text, with a ref (@e7) on each thing to act on; much cheaper than a screenshot. A ' +
    'window with no accessible tree is read from pixels. find keeps what matches, under keeps one ref, bounds adds ' +
    'places, and full prunes nothing.',
  effect: 'look',
  input: z.strictObject({
    window: toolWindow.optional(),
    find: z.string().optional(),
    under: z.string().optional(),
    max_chars: maxChars,
    bounds: z.boolean().optional(),
    full: z.boolean().optional(),
  }),
  async run(context, { max_chars: maxChars, window, find, under, bounds, full }) {
    const { screen, deadline } = context;
    if (window !== undefined) await findWindowSoon(screen, window, deadline);
    const showBounds = (box: Rect): Rect => picturesOf(screen).whole.boxInPicture(box);
    const options = { maxChars, find, under: under?.replace(/^e/, '@e'), bounds, full, showBounds };
    if (!screen.display.terminal && (full || (window ?? find ?? under) !== undefined)) {
      return { text: inToolTerms((await takeSnapshot(screen, { ...options, window }, deadline)).text) };
    }
    await inputHandled(screen, deadline);
    const sight = await look(screen, deadline);
    if (find === undefined) markSeen(context, sight);
    if (sight.text === undefined) return { text: await wholeSnapshot(context, sight, options) };
    const lines = sight.text.split('\n');
    const kept = find === undefined ? lines : new Pattern(find).search(lines, String);
    return { text: excerptOf(kept.join('\n'), { max_chars: maxChars }) };
  },
});
