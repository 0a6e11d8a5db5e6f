import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileError, quote, ShotboxError } from '@shotbox/core/internal';

export interface Mount {
  source: string;
  destination: string;
  readOnly: boolean;
}

/** Reads `SRC[:DST][:ro]`. A `DST` that is not absolute is in `home`. */
export function parseMount(text: string, home: string): Mount {
  const parts = text.split(':');
  const mode = parts.length > 1 && /^r[ow]$/.test(parts.at(-1)!) ? parts.pop() : undefined;
  const [from, to] = parts;
  if (!from || to === '' || parts.length > 2) {
    throw new ShotboxError('bad-input', `${quote(text)} is not a mount: give SRC, SRC:DST, SRC:ro or SRC:DST:ro`);
  }
  let source: string;
  try {
    source = realpathSync(from);
  } catch (error) {
    throw fileError('read', from, error);
  }
  const destination = to === undefined ? resolve(from) : resolve(home, to.replace(/^~(?=\/|$)/, '.'));
  if (destination === '/') throw new ShotboxError('bad-input', `${quote(text)} would replace the whole file system`);
  return { source, destination, readOnly: mode === 'ro' };
}
