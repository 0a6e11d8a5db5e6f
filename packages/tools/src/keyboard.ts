import * as z from 'zod';
import { counted, quote, ShotboxError } from '@shotbox/core/internal';
import { enterText, findWithinMs, pressKeys, walkMenu } from '@shotbox/screen/internal';
import { defineAction } from './action.js';
import { nodeFields } from './pointer.js';
import { toolHoldMs, toolWindow } from './tool.js';

/** Return shows a dialog's default button as pressed for a quarter of a second before GTK acts on it. */
const afterReturnMs = 350;

export const type = defineAction({
  name: 'type',
  summary:
    'Type any Unicode into the focused field, or at the end of the one that ref or name gives. clear replaces what ' +
    'is there; submit then presses Enter. On a combo box, slider or check box it sets the value.',
  fields: { text: z.string(), ...nodeFields, clear: z.boolean().optional(), submit: z.boolean().optional() },
  async act({ screen, deadline }, { text, clear, submit, ...target }) {
    const { what, chosen } = await enterText(screen, text, { ...target, clear, submit }, deadline);
    const deed = chosen
      ? `Set ${what} to ${quote(text)}`
      : `Typed ${counted([...text].length, 'character')}${what ? ` into ${what}` : ''}`;
    return {
      text: `${deed}${submit ? ' and pressed Enter' : ''}.`,
      quietMs: submit || text.endsWith('\n') ? afterReturnMs : undefined,
    };
  },
});

const words = (separator: RegExp) =>
  z.union([z.array(z.string()), z.string().transform((text) => text.trim().split(separator))]);

export const key = defineAction({
  name: 'key',
  summary: 'Press keys in turn: "Enter", "ctrl+s", "Tab Tab space". With hold_ms, hold them all down that long.',
  fields: { keys: words(/\s+/).meta({ listedAs: 'string' }), hold_ms: toolHoldMs },
  async act({ screen, deadline }, { keys, hold_ms }) {
    if (keys.join('') === '')
      throw new ShotboxError('bad-input', 'keys is empty: give names such as Enter, space or ctrl+s');
    await pressKeys(screen, keys, { holdMs: hold_ms }, deadline);
    const quietMs = /(return|enter)$/i.test(keys.at(-1)!) ? afterReturnMs : undefined;
    return { text: `${hold_ms === undefined ? 'Pressed' : 'Held'} ${keys.join(' ')}.`, quietMs };
  },
});

export const menu = defineAction({
  name: 'menu',
  summary: 'Choose a menu item by its path, such as ["File","Save As..."].',
  fields: { path: words(/\s+>\s+/).meta({ listedAs: 'strings' }), window: toolWindow.optional() },
  async act({ screen, deadline }, { path, window }) {
    if (path.join('') === '')
      throw new ShotboxError('bad-input', 'path is empty: give the items, such as ["File","Open"]');
    using walking = deadline.child(findWithinMs * path.length);
    await walkMenu(screen, path, window, walking);
    return `Chose ${path.map(quote).join(' > ')}.`;
  },
});
