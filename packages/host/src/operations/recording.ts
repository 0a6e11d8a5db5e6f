import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import {
  formatRect,
  formatSize,
  intersect,
  rectOf,
  shifted,
  ShotboxError,
  type Deadline,
  type Rect,
} from '@shotbox/core/internal';
import { describeVideo } from '@shotbox/protocol/internal';
import type { FrameSource } from '@shotbox/record';
import { findWindow, type Screen, type WindowQuery } from '@shotbox/screen';
import { durationMs, path, rect, windowQuery } from '../runtime/fields.js';
import { defineOperation, type CallContext } from '../runtime/operation.js';

/** The client names its recording, so that one call can last as long as it does while others ask after it. */
const id = z.string().meta({ flag: false });

async function areaOf(screen: Screen, window: WindowQuery | undefined, crop: Rect | undefined, deadline: Deadline) {
  if (window === undefined) return crop;
  const whole = rectOf(await findWindow(screen, window, deadline));
  const area = crop ? intersect(whole, shifted(crop, whole)) : whole;
  if (area) return area;
  throw new ShotboxError('bad-input', `the crop ${formatRect(crop!)} is outside the ${formatSize(whole)} window`);
}

/** The display, which is lost to a recording as soon as its session starts to stop: the programs are about to vanish. */
function sourceOf({ screen: { display }, deadline }: CallContext): FrameSource {
  const lost = new AbortController();
  deadline.signal.addEventListener('abort', () => {
    if (ShotboxError.from(deadline.signal.reason).code === 'session-lost') lost.abort(deadline.signal.reason);
  });
  const { damage, pointer } = display;
  return {
    get size() {
      return display.size;
    },
    damage,
    pointer,
    lost: lost.signal,
    capture: (area) => display.capture(area),
  };
}

const record = defineOperation({
  name: 'record',
  summary: 'Record the screen or a window as a video.',
  description:
    'It runs until Ctrl-C, a signal, the end of the session, or an hour. However it ends, the file is finished. ' +
    'A window is recorded where it lay at the start, with whatever covers it.',
  examples: ['shotbox record demo.mp4 --seconds 10', 'shotbox record demo.gif --window Editor --pointer &'],
  effect: 'look',
  print: 'at-terminal',
  input: z.strictObject({
    out: path.meta({ placeholder: 'OUT.mp4', description: 'The file to write: .mp4, .webm or .gif.' }),
    durationMs: durationMs
      .meta({ flag: 'seconds', description: 'Stop after this long, which may be over an hour.' })
      .optional(),
    window: windowQuery.describe('Record the part of the screen where this window is.').optional(),
    crop: rect.describe('Record only this box of the screen, or of the window.').optional(),
    fps: z
      .number()
      .meta({ placeholder: 'N', description: 'Frames a second. Default: 30, and 15 for a GIF.' })
      .optional(),
    pointer: z.boolean().describe('Draw the pointer.').optional(),
    id: id.optional(),
  }),
  positional: ['out'],
  run(context, { out, window, crop, id = randomUUID(), ...options }) {
    const { screen, seal, caller, deadline, recordings } = context;
    const source = sourceOf(context);
    return recordings.add(id, async (stop, onStart) => {
      using finding = deadline.child();
      finding.endWith(stop);
      const [{ startRecording }, area] = await Promise.all([
        import('@shotbox/record/internal'),
        areaOf(screen, window, crop, finding),
      ]);
      const roots = (): string[] => seal.programPids().map((pid) => `/proc/${pid}/root`);
      const hosting = {
        owner: { ...caller, roots: caller.fromSandbox ? roots : undefined },
        starting: deadline,
        onFinisher: (pid: number) => seal.spare(pid),
      };
      const signal = AbortSignal.any([stop, deadline.signal]);
      const recording = await startRecording(source, out, { ...options, area, signal }, hosting);
      deadline.extend(Infinity);
      onStart({ finisherPid: recording.finisherPid, inode: recording.inode });
      const time = new Date().toISOString();
      return { ...(await recording.finished), time };
    });
  },
  text: (video) => describeVideo(video),
});

const started = defineOperation({
  name: 'record started',
  summary: "Wait until a recording's clock runs.",
  effect: 'look',
  only: 'library',
  timeoutMs: Infinity,
  input: z.strictObject({ id }),
  // One that fails to start says why in its own call.
  run: async ({ recordings }, input) => ({ started: await recordings.get(input.id)?.started.catch(() => undefined) }),
  text: () => 'Recording.',
});

const stop = defineOperation({
  name: 'record stop',
  summary: 'End a recording, whose own call then returns.',
  effect: 'look',
  only: 'library',
  input: z.strictObject({ id }),
  run({ recordings }, input) {
    recordings.get(input.id)?.stop.abort();
    return {};
  },
  text: () => 'Stopping.',
});

export const recordingOperations = [record, started, stop] as const;
