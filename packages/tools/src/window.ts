import * as z from 'zod';
import { formatRect, formatSize, quote, rectOf, ShotboxError, type DisplayWindow } from '@shotbox/core/internal';
import { size, windowInfo, type CallContext } from '@shotbox/host/internal';
import {
  closeWindow,
  findWindowSoon,
  focusWindow,
  maximizeWindow,
  picturesOf,
  resizeWindows,
} from '@shotbox/screen/internal';
import { act, actionFields } from './action.js';
import { defineTool, toolWindow } from './tool.js';

/** A window as a model is told of it: in its coordinates, and with the pid that `kill` and `logs` take. */
export function windowForModel({ screen, programs }: CallContext, window: DisplayWindow) {
  const { id, title, pid, spawnedPid, focused } = windowInfo(window, programs);
  return { id, title, ...rectOf(picturesOf(screen).whole.boxInPicture(window)), pid: spawnedPid ?? pid, focused };
}

export async function windowLines(context: CallContext): Promise<string[]> {
  return (await context.screen.display.windows.list()).map((listed) => {
    const window = windowForModel(context, listed);
    const facts = [
      `id=${window.id}`,
      listed.apps[0] && `app ${quote(listed.apps[0])}`,
      window.pid && `pid ${window.pid}`,
      window.focused && 'focused',
    ];
    return `window ${quote(window.title)} ${formatRect(window)} (${facts.filter(Boolean).join(', ')})`;
  });
}

export const window = defineTool({
  name: 'window',
  summary: 'List the windows, or act on one: the front one unless window gives a title, app=NAME or id=N.',
  effect: 'input',
  disturbs: ({ action }) => action !== 'list',
  input: z.strictObject({
    action: z.enum(['list', 'focus', 'resize', 'maximize', 'close']),
    window: toolWindow.optional(),
    size: size.meta({ listedAs: 'string', description: 'WxH' }).optional(),
    ...actionFields,
  }),
  async run(context, { action, window: query, size, ...options }) {
    const { screen, deadline } = context;
    if (action === 'list') return { text: (await windowLines(context)).join('\n') || 'There are no windows.' };
    if ((action === 'resize') !== (size !== undefined))
      throw new ShotboxError('bad-input', 'resize needs a size, such as "800x600", and only resize takes one');
    return act(context, options, async () => {
      const { id, title } = await findWindowSoon(screen, query, deadline);
      if (action === 'focus') {
        return (await focusWindow(screen, id, deadline)).focused
          ? `Focused ${quote(title)}.`
          : `Raised ${quote(title)}, but the keyboard is elsewhere.`;
      }
      if (action === 'close') {
        return (await closeWindow(screen, id, deadline)).closed
          ? `Closed ${quote(title)}.`
          : `Asked ${quote(title)} to close; it is still open.`;
      }
      const [sized] = size
        ? await resizeWindows(screen, size, id, deadline)
        : [await maximizeWindow(screen, id, deadline)];
      return `${quote(title)} is ${formatSize(sized!)}.`;
    });
  },
});
