import { resolve } from 'node:path';
import * as z from 'zod';
import { visionKinds } from '@shotbox/pixels/internal';
import { inputHandled } from '@shotbox/screen/internal';
import { screenshotName } from '@shotbox/trace/internal';
import { showBoundsOf } from './observe.js';
import { screenshot as take } from './take-screenshot.js';
import { defineTool, toolBox, toolWindow } from './tool.js';
import { windowForModel } from './window.js';

export const framing = {
  window: toolWindow.optional(),
  front: z.boolean().optional(),
  crop: toolBox.optional(),
  picture: z.string().optional(),
  stable_ms: z.number().min(0).max(10_000).optional(),
};

export const maxBoxes = 30;

export const screenshot = defineTool({
  name: 'screenshot',
  summary:
    'Take a picture of the screen, a window or the front window. crop (WxH+X+Y) zooms in at full resolution, and ' +
    'highlight draws a box; both are in the full-screen picture, or from the corner of window, or in picture. labels ' +
    'draws refs. changes_only shows what differs from the last picture of that place, if over threshold percent of ' +
    'it does. stable_ms first waits for stillness. vision simulates colour blindness.',
  effect: 'look',
  input: z.strictObject({
    ...framing,
    max_width: z.int().min(16).optional(),
    highlight: toolBox.optional(),
    labels: z.boolean().optional(),
    changes_only: z.boolean().optional(),
    threshold: z.number().min(0).max(100).optional(),
    vision: z.enum(visionKinds).optional(),
  }),
  async run(context, { stable_ms, max_width, changes_only, ...options }) {
    const { screen, deadline } = context;
    const changesOnly = changes_only ?? options.threshold !== undefined;
    await inputHandled(screen, deadline);
    const shot = await take(screen, { ...options, stableMs: stable_ms, maxWidth: max_width, changesOnly }, deadline);
    const { picture, changes, clipped, settled } = shot;
    const shown = showBoundsOf(screen);
    const isTaken = ({ id }: { id: number }): number => Number(id === shot.window?.id);
    const windows = shot.window && (await screen.display.windows.list()).sort((a, b) => isTaken(b) - isTaken(a));
    const time = new Date().toISOString();
    const path =
      picture && context.options.keepScreenshots ? resolve(context.caller.cwd, screenshotName(picture.png)) : undefined;
    if (picture && path) await context.caller.write(path, picture.png);
    const facts = {
      picture: picture?.id,
      time,
      path,
      ...picture?.view.size,
      bounds: shown(shot.bounds),
      clipped,
      settled,
      changes: changes?.slice(0, maxBoxes).map(shown),
      windows: windows?.map((window) => windowForModel(context, window)),
    };
    const first = changesOnly && !changes ? 'There is no earlier picture of this place, so here is all of it.\n' : '';
    const none = picture ? '' : `Nothing changed${options.threshold ? ` by more than ${options.threshold}%` : ''}.\n`;
    return { text: first + none + JSON.stringify(facts), images: picture && [picture.png] };
  },
});
