import * as z from 'zod';
import { Pattern } from '@shotbox/core/internal';
import { unlessCrashed } from '@shotbox/host/internal';
import { agentObserverOf, inputHandled, look, snapshotText, takeSnapshot } from '@shotbox/screen/internal';
import { excerptOf, maxChars } from './excerpts.js';
import { inToolTerms, showBoundsOf } from './observe.js';
import { findWindowSoon } from './target.js';
import { defineTool, toolWindow } from './tool.js';

export const snapshot = defineTool({
  name: 'snapshot',
  summary:
    'Read the screen as compact text, with a ref (@e7) on each thing to act on; much cheaper than a screenshot. A ' +
    'window or part with no accessible tree is read from pixels. find keeps what matches, under keeps one ref, bounds adds ' +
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
    const showBounds = showBoundsOf(screen);
    const options = { maxChars, find, under: under?.replace(/^e/, '@e'), bounds, full, showBounds };
    if (!screen.display.terminal && (full || (window ?? find ?? under) !== undefined)) {
      const take = () => takeSnapshot(screen, { ...options, window }, deadline);
      return { text: inToolTerms((await (find === undefined ? take() : unlessCrashed(context, take))).text) };
    }
    await inputHandled(screen, deadline);
    const state = await look(screen, deadline);
    if (find === undefined) agentObserverOf(screen).markSeen(state);
    if (state.text === undefined) return { text: inToolTerms(await snapshotText(screen, state, options, deadline)) };
    const lines = state.text.split('\n');
    const kept = find === undefined ? lines : new Pattern(find).search(lines, String);
    return { text: excerptOf(kept.join('\n'), { max_chars: maxChars }) };
  },
});
