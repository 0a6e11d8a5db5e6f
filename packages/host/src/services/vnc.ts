// The session option that shows the screen to a person's VNC viewer.
import * as z from 'zod';
import type { Tool } from '@shotbox/core/internal';

export const vncFields = {
  vnc: z
    .int()
    .min(0)
    .max(65_535)
    .meta({
      placeholder: 'PORT',
      description: 'Serve the screen over VNC on this port of 127.0.0.1, with a new password; 0 picks a port.',
    })
    .optional(),
};

export const x11vnc: Tool = { name: 'x11vnc', debianPackage: 'x11vnc' };
export const wayvnc: Tool = { name: 'wayvnc', debianPackage: 'wayvnc' };

export const vncRequirements = [
  { feature: '--vnc', tools: [x11vnc] },
  { feature: '--vnc --wayland', tools: [wayvnc] },
];
