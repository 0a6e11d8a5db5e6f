import type { Screen } from '@shotbox/screen';
import type { Seal } from '@shotbox/seal';
import type { CommonOptions } from './common-options.js';
import type { Control } from './control.js';
import type { Operation } from './operation.js';
import type { Confinement, Programs } from './programs.js';
import type { Recordings } from './recordings.js';

/** All that one session has, as its operations see it. */
export interface HostContext {
  readonly name: string | undefined;
  readonly options: CommonOptions;
  readonly seal: Seal;
  readonly screen: Screen;
  readonly confinement: Confinement;
  readonly control: Control;
  readonly programs: Programs;
  readonly recordings: Recordings;
  /** The services that it was started without, each with how to get it. */
  readonly lacking: ReadonlyMap<string, string>;
  /** Aborted when the display, the sound server or the like has died, with an error that has its last output. */
  readonly lost: AbortSignal;
  /** The table, by name. */
  readonly operations: ReadonlyMap<string, Operation>;
  /** One of the table, or one of an agent's tools. */
  readonly findOperation: (name: string) => Promise<Operation | undefined>;
  readonly stop: () => Promise<void>;
}
