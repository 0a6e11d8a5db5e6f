import { accessSync, constants } from 'node:fs';
import {
  Cleanup,
  counted,
  polling,
  Deadline,
  ShotboxError,
  until,
  type CallOptions,
  type PollResult,
} from '@shotbox/core/internal';
import { maxPads } from './controls.js';
import { Pad } from './pad.js';
import { bindNodes, hideControllers } from './private-devices.js';

function waitForNodes(nodes: readonly string[]): PollResult<true> {
  for (const node of nodes) {
    try {
      accessSync(node, constants.R_OK);
    } catch {
      const advice = 'join the input group; in a container, also pass -v /dev/input:/dev/input';
      return { notYet: `the new gamepad's ${node} did not become readable\n${advice}` };
    }
  }
  return { found: true };
}

/** Virtual Xbox 360 controllers. They are real devices of the machine until `close`, or until this process ends. */
export class Gamepads implements AsyncDisposable {
  /** Their files in `/dev/input`. */
  readonly nodes: readonly string[];
  readonly #pads: readonly Pad[];
  readonly #cleanup: Cleanup;

  /** Plugs in 1 to 4 pads. It needs write access to `/dev/uinput`. */
  static async create(count: number, { timeoutMs = 10_000, signal }: CallOptions = {}): Promise<Gamepads> {
    if (!Number.isInteger(count) || count < 1 || count > maxPads) {
      throw new ShotboxError('bad-input', `there can be 1 to ${maxPads} gamepads, not ${count}`);
    }
    const { UinputDevice } = await import('./uinput.js');
    await using cleanup = new Cleanup();
    const devices = Array.from({ length: count }, (_, index) =>
      cleanup.use(new UinputDevice(`shotbox virtual pad ${index + 1}`)),
    );
    const nodes = devices.flatMap((device) => device.nodes);
    // The kernel makes the nodes at once, but it is udev that then lets the user read them.
    using deadline = new Deadline({ timeoutMs, signal });
    await until(deadline, polling(10), () => waitForNodes(nodes));
    const pads = devices.map((device) => new Pad((changes) => device.report(changes)));
    for (const pad of pads) cleanup.defer(() => pad.neutral());
    return new Gamepads(pads, nodes, cleanup.move());
  }

  private constructor(pads: readonly Pad[], nodes: readonly string[], cleanup: Cleanup) {
    this.#pads = pads;
    this.nodes = nodes;
    this.#cleanup = cleanup;
  }

  /** A pad by its number, from 1. */
  pad(number = 1): Pad {
    const pad = this.#pads[number - 1];
    if (pad) return pad;
    const details = [`${counted(this.#pads.length, 'pad is', 'pads are')} plugged in, numbered from 1`];
    throw new ShotboxError('bad-input', `there is no gamepad ${number}`, { details });
  }

  /** Options for `bwrap` that run a program on the machine as it is, but with no controller other than these. */
  bubblewrapOptions(): string[] {
    return ['--dev-bind', '/', '/', ...hideControllers(), ...bindNodes(this.nodes)];
  }

  /** Lets go of everything, and unplugs the pads. */
  close(): Promise<void> {
    return this.#cleanup[Symbol.asyncDispose]();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
