import { Interruption, warn, type Input, type Outcome } from '@shotbox/command-line/internal';
import { printable } from '@shotbox/core/internal';
import { describeVideo, type Calls, type RequestOptions } from '@shotbox/protocol/internal';
import { beginRecording } from '../recording.js';

/** A signal is the usual way to end a recording, so the command takes it, and exits once the file is there. */
export async function runRecord(calls: Calls, input: Input, options: RequestOptions): Promise<Outcome> {
  using interruption = new Interruption();
  const signal = AbortSignal.any([interruption.signal, ...(options.signal ? [options.signal] : [])]);
  const recording = await beginRecording(calls, input as Input & { out: string }, { ...options, signal });
  const video = await recording.finished;
  const name = printable(video.path);
  if (video.ended === 'cap') warn(`${name} stopped after an hour: --seconds allows longer`);
  if (video.ended === 'lost' && input.durationMs !== undefined) warn(`${name} is cut short: its session ended first`);
  return { data: video, text: describeVideo(video), print: 'at-terminal' };
}
