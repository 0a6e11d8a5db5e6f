import type { Gamepads } from '@shotbox/gamepad';
import type { VncAccess } from '@shotbox/protocol/internal';
import type { Screen } from '@shotbox/screen';
import type { Seal } from '@shotbox/seal';
import type { HostOptions } from '../options.js';
import type { Confinement } from '../services/confinement.js';
import type { Tracing } from '../services/tracing.js';
import type { Control } from './control.js';
import type { Operation } from './operation.js';
import type { Programs } from './programs.js';
import type { Recordings } from './recordings.js';

/** All that one session has, as its operations see it. */
export interface HostContext {
  readonly name: string | undefined;
  readonly options: HostOptions;
  readonly seal: Seal;
  readonly screen: Screen;
  readonly confinement: Confinement;
  readonly control: Control;
  readonly tracing: Tracing;
  readonly programs: Programs;
  readonly recordings: Recordings;
  readonly vnc: VncAccess | undefined;
  readonly gamepads: Gamepads | undefined;
  /** Aborted when the display, the sound server or the like has died, with an error that has its last output. */
  readonly lost: AbortSignal;
  /** The table, by name. */
  readonly operations: ReadonlyMap<string, Operation>;
  /** One of the table, or one of an agent's tools. */
  readonly findOperation: (name: string) => Promise<Operation | undefined>;
  readonly stop: () => Promise<void>;
}
