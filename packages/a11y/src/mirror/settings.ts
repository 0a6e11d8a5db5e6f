import { quote, ShotboxError } from '@shotbox/core/internal';

const modes = ['on', 'off', 'check'] as const;

export interface MirrorSettings {
  /** `off` makes every look a whole read, and `check` holds every look against one. */
  mode: (typeof modes)[number];
  /** A file to which `check` adds each difference, besides failing the call. */
  log?: string;
}

export function mirrorSettingsOf(env: NodeJS.ProcessEnv): MirrorSettings {
  const text = env.SHOTBOX_MIRROR || 'on';
  const mode = modes.find((one) => one === text);
  if (!mode) throw new ShotboxError('bad-input', `SHOTBOX_MIRROR must be on, off or check, not ${quote(text)}`);
  return { mode, log: env.SHOTBOX_MIRROR_LOG || undefined };
}
