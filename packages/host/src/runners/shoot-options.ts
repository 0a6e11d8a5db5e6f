import * as z from 'zod';
import { formatDuration } from '@shotbox/core/internal';
import { pictureFields } from '../operations/pictures.js';
import { log } from '../operations/programs.js';
import { command, durationMs, path } from '../runtime/fields.js';
import { defaultTimeoutMs } from '../runtime/operation.js';

export const shootFields = {
  out: path.meta({ placeholder: 'OUT.png', description: 'The file to write.' }),
  command,
  ...pictureFields,
  wait: z
    .array(z.string())
    .meta({
      placeholder: 'KIND:ARG',
      description:
        'Also wait for this, in order. Any wait command will do: window:RE, port:N, file:PATH, ready, stable:SECS.',
    })
    .default([]),
  settleMs: durationMs
    .describe('How long the picture must hold still. One that keeps changing is taken as it is.')
    .default(300),
  timeoutMs: durationMs
    .describe(`Give up on each wait after this long. Default: ${formatDuration(defaultTimeoutMs)}.`)
    .optional(),
  twice: z.boolean().describe('Take it again in a second session, and fail if that differs, showing where.').optional(),
  log: log.optional(),
  failed: path.describe('Where to leave a picture of the screen on failure. Default: OUT-failed.png.').optional(),
};

export const shootOptions = z.strictObject(shootFields);

export type GivenShootOptions = z.input<typeof shootOptions>;

/** `slow` multiplies the defaults, and never a timeout that was given. */
export function shootTimeouts(givenMs: number | undefined, slow: number) {
  return {
    timeoutMs: givenMs ?? defaultTimeoutMs * slow,
    /** With nothing named to wait for, how long a first window is given. Some programs never open one. */
    firstWindowMs: 5000 * slow,
    /** How much longer than `settleMs` a screen that keeps changing is watched. */
    stillChangingMs: 2000 * slow,
  };
}
