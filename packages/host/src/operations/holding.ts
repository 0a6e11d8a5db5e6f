import * as z from 'zod';
import { durationMs } from '../runtime/fields.js';

/** How long keys and buttons stay down. */
export const holdFields = {
  holdMs: durationMs.describe('Keep it down for this long.').optional(),
  state: z
    .enum(['down', 'up'])
    .meta({
      description: 'Only press, or only release.',
      switches: { down: 'Press and leave it down, until the same command with --up.', up: 'Let go of it.' },
    })
    .optional(),
};

export function holdVerb({ holdMs, state }: { holdMs?: number; state?: 'down' | 'up' }, tap: string): string {
  if (state) return state === 'down' ? 'Holding' : 'Released';
  return holdMs === undefined ? tap : 'Held';
}
