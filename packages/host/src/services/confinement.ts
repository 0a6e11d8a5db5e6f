// What stands between a session's programs and the machine: the sandbox, a memory limit, a private /dev/input.
import { join } from 'node:path';
import * as z from 'zod';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Gamepads } from '@shotbox/gamepad';
import { impliesSandbox, socketVariable } from '@shotbox/protocol/internal';
import type { Seal, SpawnOptions } from '@shotbox/seal';
import {
  bubblewrap,
  bubblewrapProblem,
  fontFolder,
  limitMemory,
  nsenter,
  parseMemory,
  prlimit,
  Sandbox,
  type Enclosure,
} from '@shotbox/seal/internal';

export const confinementFields = {
  sandbox: z
    .boolean()
    .describe('Run programs with the machine read-only, and your home and processes hidden.')
    .optional(),
  mount: z
    .array(z.string())
    .meta({
      placeholder: 'SRC[:DST][:ro]',
      description: 'Show a file or folder in the sandbox, writable unless :ro. Implies --sandbox.',
    })
    .optional(),
  network: z
    .boolean()
    .describe('Give programs only a loopback interface, shared by the session. Implies --sandbox.')
    .default(true),
  memory: z
    .string()
    .transform(parseMemory)
    .meta({ placeholder: 'SIZE', description: "Limit each process's memory, to 512M or 2G for instance." })
    .optional(),
};

type Options = z.output<z.ZodObject<typeof confinementFields>> & { desktop?: boolean; fonts?: string };

export const confinementRequirements = [
  {
    feature: '--sandbox, --mount, --no-network',
    tools: [bubblewrap, nsenter],
    check: async () => (await bubblewrapProblem())?.message.replaceAll(/\n +/g, '; '),
  },
  { feature: '--memory', tools: [prlimit] },
];

export function wantsSandbox(options: Options): boolean {
  const wanted = impliesSandbox(options);
  if (wanted && options.desktop) {
    throw new ShotboxError(
      'bad-input',
      '--sandbox cannot go with --desktop: services that D-Bus starts would run outside it',
    );
  }
  return wanted;
}

/** Where the host serves the command of a sandboxed `run`, and what that command starts. */
export function restrictedSocket(seal: Seal): string {
  return join(seal.controlDir, 'restricted');
}

export interface Confinement {
  /** A process in the programs' network namespace, when that is not ours. */
  networkPid?: number;
  confine(options: Enclosure): SpawnOptions;
}

export async function startConfinement(
  seal: Seal,
  options: Options,
  gamepads: Gamepads | undefined,
  deadline: Deadline,
): Promise<Confinement> {
  const memory = options.memory === undefined ? [] : limitMemory(options.memory);
  if (!wantsSandbox(options)) {
    return {
      confine: (spawn) =>
        gamepads
          ? { ...spawn, wrapper: [bubblewrap.name, ...gamepads.bubblewrapOptions(), '--', ...memory], monitored: true }
          : { ...spawn, wrapper: memory },
    };
  }

  seal.addEnv({ [socketVariable]: undefined });
  const fonts = options.fonts === undefined ? [] : [`${fontFolder(options.fonts)}:ro`];
  const sandbox = await Sandbox.start(
    seal,
    { mounts: [...fonts, ...(options.mount ?? [])], network: options.network, devices: gamepads?.nodes },
    deadline,
  );
  return {
    networkPid: sandbox.networkPid,
    confine(spawn) {
      const socket = restrictedSocket(seal);
      const driver = spawn.lentStdio ? { sockets: [socket], env: { ...spawn.env, [socketVariable]: socket } } : {};
      return sandbox.enclose({ ...spawn, ...driver, wrapper: memory });
    },
  };
}
