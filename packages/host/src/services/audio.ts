import * as z from 'zod';
import { audioTools, startAudio } from '@shotbox/seal/internal';
import { defineService } from '../runtime/feature.js';

export const audio = defineService({
  options: {
    audio: z.boolean().describe('Give the session a sound server whose one sink plays to nowhere.').optional(),
  },
  enabledBy: ['audio'],
  stage: 'daemons',
  requirements: [{ feature: '--audio', tools: audioTools }],
  start: async ({ seal, cleanup }, deadline) => ({ lost: cleanup.use(await startAudio(seal, deadline)).lost }),
});
