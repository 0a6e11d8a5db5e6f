import * as z from 'zod';
import { centreOf, counted, intersect, rectOf, ShotboxError } from '@shotbox/core/internal';
import { coordinate } from '@shotbox/host/internal';
import { clickTarget, dragBetween, findWindowSoon, isGiven, moveTo, reach, scrollAt } from '@shotbox/screen/internal';
import { defineAction } from './action.js';
import { lastSeen } from './observe.js';
import { toolHoldMs, toolWindow } from './tool.js';

/** How `type` names a field. */
export const nodeFields = {
  ref: z.string().optional(),
  name: z.string().optional(),
  role: z.string().optional(),
  nth: z.int().min(0).optional(),
  window: toolWindow.optional(),
};

const targetFields = {
  ...nodeFields,
  text: z.string().optional(),
  x: coordinate.optional(),
  y: coordinate.optional(),
  picture: z.string().optional(),
};

const buttons = { left: 1, middle: 2, right: 3 };
const button = z
  .union(
    [z.enum(['left', 'middle', 'right']).transform((name) => buttons[name]), z.int().min(1).max(9)],
    'give left, middle or right',
  )
  .meta({ listedAs: 'string' })
  .optional();

export const click = defineAction({
  name: 'click',
  summary:
    'Click, wait until the program has settled, and report what changed. Give one target: ref from a snapshot; or ' +
    'name, with role if need be; or text as drawn, for what has no tree; or x and y in the full-screen picture, or ' +
    'in the one that picture names ("p3"), or from the corner of window. window (a title) and nth (from 0) narrow ' +
    'the others. Every action takes observe ' +
    '(default changes), settle_ms (an upper bound, not a sleep) and wait_for (text to await, for background work).',
  fields: { ...targetFields, button, double: z.boolean().optional(), hold_ms: toolHoldMs },
  async act(context, { button, double, hold_ms: holdMs, ...target }) {
    const atRest = (await lastSeen(context)).tree.nodes;
    const what = await clickTarget(context.screen, target, { button, double, holdMs, atRest }, context.deadline);
    return `${double ? 'Double-clicked' : 'Clicked'} ${what}.`;
  },
});

/** Toolkits show a tooltip half a second after the pointer comes to rest. */
const tooltipMs = 800;

/**
 * For half a second after a tooltip closes, GTK shows the next after only 60 ms. If that half second ends first, it drops
 * the tooltip until it hears of the pointer again, which under a hand it soon does.
 */
const tremorAfterMs = 150;

export const hover = defineAction({
  name: 'hover',
  summary: 'Rest the pointer on a target, given as for click, long enough for a tooltip.',
  fields: targetFields,
  async act({ screen, deadline }, target) {
    const { point, what } = await reach(screen, target, deadline);
    const place = await moveTo(screen, point, deadline);
    await deadline.sleep(tremorAfterMs);
    await screen.mouse.move(place, deadline);
    return { text: `Hovering over ${what}.`, quietMs: tooltipMs };
  },
});

const wheelClicks = z.int().min(-1000).max(1000).optional();

export const scroll = defineAction({
  name: 'scroll',
  summary: 'Turn the wheel by dy clicks (negative is up) or dx, over a target as for click, or over the front window.',
  fields: { ...targetFields, dy: wheelClicks, dx: wheelClicks },
  async act({ screen, deadline }, { dx = 0, dy = dx === 0 ? 3 : 0, ...target }) {
    if (dx === 0 && dy === 0) throw new ShotboxError('bad-input', 'scroll needs a dy or dx that is not 0');
    const window = isGiven(target) ? undefined : await findWindowSoon(screen, target.window, deadline);
    const middle = window && centreOf(intersect(window, rectOf(screen.display.size)) ?? window);
    const aim =
      window && middle
        ? { x: middle.x - window.x, y: middle.y - window.y, window: window.id }
        : (await reach(screen, target, deadline)).point;
    await scrollAt(screen, aim, { dx, dy }, deadline);
    const turns = [
      dy && `${counted(Math.abs(dy), 'click')} ${dy > 0 ? 'down' : 'up'}`,
      dx && `${counted(Math.abs(dx), 'click')} ${dx > 0 ? 'right' : 'left'}`,
    ];
    return `Scrolled ${turns.filter(Boolean).join(' and ')}.`;
  },
});

export const drag = defineAction({
  name: 'drag',
  summary: 'Drag from a target, given as for click, to the one in to: {"ref":"@e4"} or {"x":9,"y":9}, for example.',
  fields: { ...targetFields, to: z.strictObject(targetFields).meta({ listedAs: 'object' }), button },
  async act({ screen, deadline }, { to, button, ...from }) {
    const end = await reach(screen, { picture: to.x === undefined ? undefined : from.picture, ...to }, deadline);
    const start = await reach(screen, from, deadline);
    await dragBetween(screen, start.point, end.point, { button }, deadline);
    return `Dragged ${start.what} to ${end.what}.`;
  },
});
