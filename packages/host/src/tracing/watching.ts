// What a live viewer asks of a session.
import { createHash } from 'node:crypto';
import * as z from 'zod';
import { anyOf, recycle, ShotboxError, until, type Deadline } from '@shotbox/core/internal';
import { pngEncoderOf, RemoteInput } from '@shotbox/screen/internal';
import type { Driver } from '../runtime/control.js';
import { defineOperation } from '../runtime/operation.js';
import { Slot } from '../runtime/slot.js';
import { sessionTrace } from './session-trace.js';

const forViewer = { effect: 'manage', only: 'library', privileged: true, untraced: true, text: () => '' } as const;

/** These calls last as long as their caller stays. */
function untilCallerLeaves(deadline: Deadline): Promise<void> {
  return deadline.race(new Promise<void>(() => {})).catch(() => {});
}

const open = defineOperation({
  ...forViewer,
  name: 'watch open',
  summary: 'Say where the steps are recorded, starting to record them if need be.',
  input: z.strictObject({}),
  async run(host) {
    const trace = sessionTrace.get(host)!;
    const { writer } = await trace.open(host);
    return { dir: writer.dir, run: writer.run, lasting: trace.dir !== undefined };
  },
});

const links = defineOperation({
  ...forViewer,
  name: 'watch links',
  summary: 'Put links to this viewer in the results of pictures and recordings.',
  timeoutMs: Infinity,
  input: z.strictObject({ origin: z.string(), key: z.string() }),
  async run({ seal, deadline }, signer) {
    const { recorder } = sessionTrace.get({ seal })!;
    recorder?.signers.push(signer);
    await untilCallerLeaves(deadline);
    recorder?.signers.splice(recorder.signers.indexOf(signer), 1);
  },
});

export interface Watched {
  windows: { title: string; focused: boolean }[];
  driver: Driver;
  /** How long the trace is. */
  lines: number;
  /** Digests of the pixels and of all the above, to give back with the next call. */
  frame: string;
  state: string;
  png: Uint8Array | undefined;
}

/** Twenty frames a second are smooth enough to work by, and leave the programs most of a core. */
const frameEveryMs = 50;

const next = defineOperation({
  ...forViewer,
  name: 'watch next',
  summary: 'Wait until things differ from what the viewer has, and say how they are. One that asks late skips frames.',
  timeoutMs: Infinity,
  input: z.strictObject({ frame: z.string().optional(), state: z.string().optional() }),
  run({ screen, seal, control, lost, deadline }, has) {
    const { display } = screen;
    const { recorder } = sessionTrace.get({ seal })!;
    deadline.endWith(lost);
    deadline.exitWatcher = undefined;
    const changes = anyOf(
      display.damage,
      display.windows.changes,
      control.changes,
      ...(recorder ? [recorder.changes] : []),
    );
    return until<Watched>(deadline, changes, async () => {
      if (has.frame) await deadline.sleep(frameEveryMs);
      const [{ bitmap }, shown] = await Promise.all([display.capture(), display.windows.list()]);
      const windows = shown.map((window) => ({ title: window.title, focused: window.focused }));
      const facts = { windows, driver: control.driver, lines: recorder?.length ?? 0 };
      // The same pixels give the same bytes, and those are a tenth as many to hash.
      const png = await pngEncoderOf(screen).encode(bitmap);
      recycle(bitmap.data);
      const digest = (data: Uint8Array | string): string => createHash('sha1').update(data).digest('base64url');
      const [frame, state] = [digest(png), digest(JSON.stringify(facts))];
      if (frame === has.frame && state === has.state) return { notYet: 'nothing changed' };
      return { found: { ...facts, frame, state, png: frame === has.frame ? undefined : png } };
    });
  },
});

const remoteInput = new Slot<RemoteInput>();

const takeOver = defineOperation({
  ...forViewer,
  name: 'take over',
  summary: 'Give a person the keyboard and the pointer.',
  untraced: false,
  endsWithCaller: true,
  timeoutMs: Infinity,
  input: z.strictObject({}),
  async run({ screen, seal, control, deadline }) {
    using _control = await control.takeOver(deadline);
    // Disposed of first, so that no action runs until all is let go.
    await using _input = remoteInput.set({ seal }, new RemoteInput(screen));
    await sessionTrace.get({ seal })!.recorder?.views.catchUp();
    await untilCallerLeaves(deadline);
  },
  text: () => 'A person had control, and handed it back.',
});

const modifiers = z.array(z.enum(['shift', 'ctrl', 'alt', 'super']));
const point = { x: z.int(), y: z.int() };

const personInput = defineOperation({
  ...forViewer,
  name: 'person input',
  summary: 'Pass on what the person in control does.',
  input: z.strictObject({
    events: z.array(
      z.discriminatedUnion('type', [
        z.object({ type: z.literal('key'), key: z.string(), down: z.boolean(), modifiers }),
        z.object({ type: z.literal('text'), text: z.string() }),
        z.object({ type: z.literal('release') }),
        z.object({ type: z.literal('move'), ...point }),
        z.object({ type: z.literal('button'), ...point, button: z.int(), down: z.boolean(), modifiers }),
        z.object({ type: z.literal('wheel'), ...point, dx: z.int().min(-50).max(50), dy: z.int().min(-50).max(50) }),
      ]),
    ),
  }),
  async run({ seal, control, deadline }, { events }) {
    const input = control.driver === 'person' ? remoteInput.get({ seal }) : undefined;
    if (!input) throw new ShotboxError('forbidden', 'take over first');
    await input.pass(events, deadline);
  },
});

export const watchingOperations = [open, links, next, takeOver, personInput] as const;
