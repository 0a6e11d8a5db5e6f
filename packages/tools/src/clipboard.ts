import * as z from 'zod';
import { counted, ShotboxError } from '@shotbox/core/internal';
import { callWithin } from '@shotbox/host/internal';
import { readClipboard } from '@shotbox/screen/internal';
import { act, actionFields } from './action.js';
import { excerptOf } from './excerpts.js';
import { defineTool } from './tool.js';

export const clipboard = defineTool({
  name: 'clipboard',
  summary: "Get or set the text on the session's own clipboard.",
  effect: 'input',
  disturbs: ({ action }) => action === 'set',
  input: z.strictObject({ action: z.enum(['get', 'set']), text: z.string().optional(), ...actionFields }),
  async run(context, { action, text, observe = 'none', ...options }) {
    const { screen, deadline } = context;
    if ((action === 'set') !== (text !== undefined))
      throw new ShotboxError('bad-input', 'set needs text, and get takes none');
    if (text === undefined) {
      const held = await readClipboard(screen, deadline);
      return { text: held === '' ? 'The clipboard has no text.' : excerptOf(held, {}) };
    }
    return act(context, { ...options, observe }, async () => {
      await callWithin(context, 'clipboard set', { text, literal: true });
      return { text: `Copied ${counted([...text].length, 'character')}.`, reaction: 'afterNothing' };
    });
  },
});
