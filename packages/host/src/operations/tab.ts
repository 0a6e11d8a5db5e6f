import * as z from 'zod';
import type { Tabs } from '@shotbox/browser/internal';
import { formatSize, ShotboxError } from '@shotbox/core/internal';
import { durationMs, path } from '../runtime/fields.js';
import { defineOperation, type CallContext } from '../runtime/operation.js';
import { Slot } from '../runtime/slot.js';

/** What a screenshot of a URL and one of a tab both take. */
const pageFields = {
  width: z.int().describe("The viewport's width in CSS pixels; the screen's by default.").optional(),
  height: z.int().describe("The viewport's height; the screen's by default.").optional(),
  deviceScale: z.number().describe('Pixels in the picture for each CSS pixel, from 0.5 to 4.').optional(),
  mobile: z
    .boolean()
    .describe('Be a phone: touch, no hover, and a 980 px layout for a page with no viewport tag.')
    .optional(),
  fullPage: z.boolean().describe('Take the whole length of the page.').optional(),
  waitFor: z
    .string()
    .min(1)
    .meta({
      placeholder: 'WHAT',
      description:
        'A CSS selector to be visible, or js: and an expression to be true. Unmet, the picture is still taken.',
    })
    .optional(),
  waitTimeoutMs: durationMs
    .positive()
    .describe('How long --wait-for has: 30s, or --timeout if that is given.')
    .optional(),
};

const tabFields = {
  port: z.int().min(1).max(65_535).describe("The browser's debugging port; found by itself if not given.").optional(),
  tab: z
    .string()
    .meta({
      placeholder: 'ID|TEXT',
      description: 'Its id, or part of its URL or title; else the held or last used one.',
    })
    .optional(),
  reset: z.boolean().describe('Give the tab with a held viewport its own size back.').optional(),
};

/** Made when a session first asks for a tab. Its one kept connection closes when the browser ends. */
const sessionTabs = new Slot<Tabs>();

async function takeTab({ seal, screen, deadline }: CallContext, options: Parameters<Tabs['capture']>[0]) {
  const { describePicture, Tabs } = await import('@shotbox/browser/internal');
  const tabs =
    sessionTabs.get({ seal }) ?? sessionTabs.set({ seal }, new Tabs(() => seal.programPids(), screen.display.size));
  const picture = await tabs.capture(options, deadline);
  return { ...picture, description: describePicture(picture) };
}

const tab = defineOperation({
  name: 'tab',
  summary: "Take a picture of an open tab, in a browser or Electron program of the session's.",
  description:
    'The program needs --remote-debugging-port. The tab is taken as it is, with its scroll and hover. Given a size, it keeps that viewport until --reset. It exits with 1 if --wait-for was not met.',
  examples: ['shotbox tab now.png', 'shotbox tab phone.png --tab inbox --width 390 --height 844 --mobile'],
  effect: 'look',
  disturbs: () => true,
  timeoutMs: 45_000,
  input: z.strictObject({
    out: path.meta({ placeholder: 'OUT.png', description: 'The file to write; --reset can do without.' }).optional(),
    inline: z.boolean().meta({ flag: false }).optional(),
    ...pageFields,
    ...tabFields,
  }),
  positional: ['out'],
  async run(context, { out, inline, ...options }) {
    if (out === undefined && !inline && !options.reset)
      throw new ShotboxError('bad-input', 'tab needs OUT.png, or --reset');
    const { png, ...picture } = await takeTab(context, options);
    if (out !== undefined) await context.caller.write(out, png);
    return { path: out, bytes: png.length, ...picture, png: inline ? png : undefined };
  },
  text({ path: written, id, held, description }) {
    const holding = held ? `, held at ${formatSize(held)} until reset` : '';
    return `${written === undefined ? '' : `${written}: `}${description}\n  tab ${id}${holding}`;
  },
  passed: ({ waitMet }) => waitMet !== false,
});

export const tabOperations = [tab] as const;
