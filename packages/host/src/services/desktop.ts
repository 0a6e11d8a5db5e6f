import * as z from 'zod';
import { desktopTools, openDesktop } from '@shotbox/seal/internal';
import { defineService } from '../runtime/feature.js';

export const desktop = defineService({
  options: {
    desktop: z.boolean().describe("Use real GSettings, and start the system's D-Bus services on demand.").optional(),
  },
  enabledBy: ['desktop'],
  // The services that D-Bus starts are to get the finished environment.
  stage: 'last',
  requirements: [{ feature: '--desktop', tools: desktopTools }],
  start: ({ seal }, deadline) => openDesktop(seal, deadline),
});
