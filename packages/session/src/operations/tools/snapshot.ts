import * as z from 'zod';
import { Pattern, type Rect } from '@shotbox/core/internal';
import { fenced, findWindow, findWithinMs, inputHandled, look, picturesOf, snapshotOf } from '@shotbox/screen/internal';
import { maxChars } from './files.js';
import { markSeen } from './observe.js';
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
  async run(context, { window: query, max_chars, ...options }) {
    const { screen, progress } = context;
    using finding = progress.part(findWithinMs);
    const window = query === undefined ? undefined : await findWindow(screen, query, finding);
    await inputHandled(screen, progress);
    const sight = await look(screen, progress);
    if (!window && options.find === undefined && options.under === undefined) markSeen(context, sight);
    if (sight.text !== undefined) {
      const lines = sight.text.split('\n');
      const kept = options.find === undefined ? lines : new Pattern(options.find).search(lines, String);
      return { text: fenced(kept.join('\n').slice(0, max_chars)) };
    }
    if (sight.windows.length === 0) return { text: 'There are no windows.' };
    const showBounds = (box: Rect): Rect => picturesOf(screen).whole.boxInPicture(box);
    const under = options.under?.replace(/^e/, '@e');
    const { text } = await snapshotOf(
      screen,
      sight,
      { ...options, under, window, maxChars: max_chars, showBounds },
      progress,
    );
    return {
      text: text
        .replaceAll('use --find RE', 'use find')
        .replace(/--under REF/, 'under')
        .replace(/--max-chars (\d+)$/, 'max_chars $1'),
    };
  },
});
