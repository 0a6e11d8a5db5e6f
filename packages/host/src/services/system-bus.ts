import * as z from 'zod';
import { startSystemBus } from '@shotbox/seal/internal';
import { defineService } from '../runtime/feature.js';

export const systemBus = defineService({
  options: { systemBus: z.boolean().describe('Give the session an empty stand-in for the system bus.').optional() },
  enabledBy: ['systemBus'],
  start: async ({ seal, cleanup, sandboxed }, deadline) => ({
    lost: cleanup.use(await startSystemBus(seal, deadline, { sandboxed })).lost,
  }),
});
