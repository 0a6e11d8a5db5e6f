import { fileError } from '@shotbox/core/internal';
import { writeOwnerFile } from './abandoned.js';
import { baseEnvironment, chosenEnvironment, type EnvironmentOptions } from './environment.js';
import { foldersOf, makeLayout, planLayout, removeLayout } from './layout.js';
import { Settings } from './settings.js';

export interface SealedHome extends Disposable {
  env: Record<string, string>;
  /** @internal The folders that `close` removes. They are one and the same, unless TMPDIR does not suit sockets. */
  folders: readonly [scratch: string, sockets: string];
  /** Removes the scratch directory. */
  close(): void;
}

/** A seal's home and environment alone, with no keeper, for a program that someone else starts and stops. */
export function sealedHome(options: EnvironmentOptions = {}): SealedHome {
  const layout = planLayout();
  const env = { ...baseEnvironment(layout), ...chosenEnvironment(options) };
  try {
    makeLayout(layout);
    writeOwnerFile(layout, [process.pid]);
    new Settings(foldersOf(layout).settings).writeDefaults();
  } catch (error) {
    throw fileError('write', layout.scratch, error);
  }
  const close = (): void => removeLayout(layout);
  return { env, folders: [layout.scratch, layout.short], close, [Symbol.dispose]: close };
}
