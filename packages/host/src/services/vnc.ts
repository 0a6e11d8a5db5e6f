// Shows the screen to a person's VNC viewer. The server is the back end's own.
import { randomBytes } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { loopback, polling, unsupported, until, type Deadline } from '@shotbox/core/internal';
import type { VncAccess } from '@shotbox/protocol/internal';
import { defineService, type VncContext } from '../runtime/feature.js';
import { Slot } from '../runtime/slot.js';

export const vncAccess = new Slot<VncAccess>();

export const vnc = defineService({
  options: {
    vnc: z
      .int()
      .min(0)
      .max(65_535)
      .meta({
        placeholder: 'PORT',
        description: 'Serve the screen over VNC on this port of 127.0.0.1, with a new password; 0 picks a port.',
      })
      .optional(),
  },
  enabledBy: ['vnc'],
  async start(context, deadline) {
    const { seal, cleanup, backend, display, options } = context;
    if (!backend.serveVnc) throw unsupported(display.backend, 'take --vnc');
    const folder = join(seal.controlDir, 'vnc');
    mkdirSync(folder, { mode: 0o700 });
    // Eight characters, which is all that VNC's authentication takes.
    const password = randomBytes(6).toString('base64');
    const startServer: VncContext['startServer'] = async (server, listens) => {
      const poll = async () => ((await listens()) ? { found: true } : { notYet: 'the VNC server did not listen' });
      const ready = (starting: Deadline) => until(starting, polling(20), poll);
      cleanup.use(await seal.startServer({ ...server, ready }, deadline));
    };
    const port = await backend.serveVnc({ ...context, folder, password, wantedPort: options.vnc!, startServer });
    vncAccess.set(context, { host: loopback, port, password });
  },
});
