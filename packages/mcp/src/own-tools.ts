// The tools that concern the server's sessions and the operator's policy. All the others come from the table.
import * as z from 'zod';
import { ShotboxError } from '@shotbox/core/internal';
import type { Toolkit, ToolReply } from '@shotbox/session/internal';
import { commandFor } from './policy/command-for.js';
import type { Policy } from './policy/policy.js';
import { sessionOptions, startInput } from './policy/session-options.js';
import type { Sessions } from './sessions.js';

export interface OwnTool {
  name: string;
  description: string;
  input: z.ZodObject;
  readOnly: boolean;
  destructive?: boolean;
  run(args: unknown, signal: AbortSignal): Promise<ToolReply>;
}

/** What the server's own tools work with. */
export interface Server {
  policy: Policy;
  sessions: Sessions;
  kit: Toolkit;
}

export function ownTools({ policy, sessions, kit }: Server): OwnTool[] {
  const define = <Input extends z.ZodObject>(
    tool: Omit<OwnTool, 'input' | 'run'> & {
      input: Input;
      run(input: z.output<Input>, signal: AbortSignal): Promise<ToolReply>;
    },
  ): OwnTool => ({ ...tool, run: async (args, signal) => tool.run(kit.validate(tool.name, tool.input, args), signal) });

  const describe = (id: string, signal: AbortSignal): Promise<string> =>
    sessions.within(
      id,
      async ({ session }) =>
        `Session ${id}: ${(await session.calls.request('overview', {}, { signal })).text}\n  a person can watch with: shotbox watch ${session.name}`,
    );

  const launch = define({
    name: 'launch',
    description:
      'Start a program, in a new session if there is none, wait for its window and return a snapshot. ' +
      (policy.allowAny ? 'Give a shell command, which runs in a sandbox, or a program: ' : 'program is one of: ') +
      policy.programs.summary().replace(/(?<=^.{600}).*/s, '… (status lists them all)'),
    readOnly: false,
    input: z.strictObject({
      program: z.string().optional(),
      args: z.array(z.string()).optional(),
      command: z.string().min(1).meta({ unlisted: !policy.allowAny }).optional(),
      ...kit.actionFields,
      session: z.string().optional(),
    }),
    async run({ program, args, command, session: id, ...observing }, signal) {
      const wanted = commandFor(policy, { program, args, command });
      const isFirst = id === undefined && sessions.ids.length === 0;
      const started = isFirst ? await sessions.start(sessionOptions(policy, {}), signal) : undefined;
      const input = { ...wanted, ...observing };
      const reply = await sessions.within(
        started?.id ?? id,
        async ({ session, confinement }) =>
          (await session.calls.request('launch', input, { ...confinement, signal })).result as ToolReply,
      );
      return started ? { ...reply, text: `Started session ${started.id}. ${reply.text}` } : reply;
    },
  });

  const status = define({
    name: 'status',
    description: 'List the allowed programs, the sessions, what runs in them, and their windows.',
    readOnly: true,
    input: z.strictObject({}),
    async run(_, signal) {
      const each = sessions.ids.map((id) =>
        describe(id, signal).catch((error: unknown) => `Session ${id}: ${ShotboxError.from(error).message}`),
      );
      const lines = [
        `Allowed programs: ${policy.programs.summary()}${policy.allowAny ? '; and any shell command, in a sandbox' : ''}`,
        `Files are written under ${policy.outDir}${policy.references ? `; references are in ${policy.references}` : ''}`,
        ...(each.length > 0 ? await Promise.all(each) : ['There are no sessions.']),
      ];
      return { text: lines.join('\n') };
    },
  });

  const start = define({
    name: 'start_session',
    description:
      'Start a sealed display with a home, clipboard and windows of its own. With more than one, every tool needs session.',
    readOnly: false,
    input: startInput,
    run: async (input, signal) => ({
      text: await describe((await sessions.start(sessionOptions(policy, input), signal)).id, signal),
    }),
  });

  const stop = define({
    name: 'stop_session',
    description: 'Stop a session, end its programs and delete its home.',
    readOnly: false,
    destructive: true,
    input: z.strictObject({ session: z.string().optional() }),
    async run(input) {
      const found = await sessions.get(input.session);
      const warnings = (await sessions.stop(found)).map((warning) => `Warning: ${warning}`);
      return { text: [`Stopped session ${found.id}.`, ...warnings].join('\n') };
    },
  });

  return [launch, status, start, stop];
}
