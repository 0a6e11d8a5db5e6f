import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError, makeFolder, Deadline, requireTool, ShotboxError } from '@shotbox/core/internal';
import { ffmpeg, gif } from '@shotbox/record/internal';
import { call } from '@shotbox/session/internal';
import { AgentLoop } from './agent-loop.js';
import { Model } from './model.js';
import { withDefaults, type AgentOptions, type Settings } from './options.js';
import { ScreenshotFolder } from './screenshot-folder.js';
import { openSession } from './session.js';
import { captureFrames, type TimedFrames } from './timed-frames.js';
import { Tools } from './tools.js';

export interface AgentResult {
  /**
   * `finished`: the model said so. `stopped`: it answered in words alone, as it does to refuse. `out-of-steps`: it was
   * cut off. Only a run with a duration can end in `time-up`, or return `failed` rather than throw.
   */
  ended: 'finished' | 'stopped' | 'out-of-steps' | 'time-up' | 'failed';
  /** The model's last message; after `failed`, what went wrong. */
  summary: string;
  steps: number;
  /** The files that the model's screenshots are in. */
  pictures: string[];
  /** The files of the footage, when a duration was given. */
  frames: string[];
  gif: string | undefined;
}

type Ending = AgentResult['ended'] | ShotboxError;

async function promptOf({ prompt }: Settings): Promise<string> {
  const text = (typeof prompt === 'string' ? prompt : await prompt()).trim();
  if (text === '')
    throw new ShotboxError('bad-input', 'the prompt is empty: say what to do, and what to take pictures of');
  return text;
}

/** A folder that cannot be written must not be found out only when the model has been paid. */
async function prepareFolder(folder: string): Promise<void> {
  try {
    await makeFolder(folder);
    await access(folder, constants.W_OK);
  } catch (error) {
    throw fileError('write', folder, error);
  }
}

/** The model has until the footage is complete, and the footage is completed whatever becomes of the model. */
async function whileCapturing(
  filming: Promise<TimedFrames>,
  talk: (deadline: Deadline) => Promise<Ending>,
  deadline: Deadline,
): Promise<{ ending: Ending; footage: TimedFrames }> {
  using talking = deadline.child();
  const timeUp = new ShotboxError('cancelled', 'the time is up');
  const ended = talk(talking);
  const footage = await filming.finally(() => talking.fail(timeUp));
  const ending = await ended;
  return { ending: ending === timeUp ? 'time-up' : ending, footage };
}

/** Has a model carry out a plan on a program. Screenshots and the GIF are kept also when it throws partway. */
export async function runAgent(options: AgentOptions): Promise<AgentResult> {
  const settings = withDefaults(options);
  const { durationMs, outDir } = settings;
  const model = await Model.connect(settings);
  if (settings.gif !== undefined) requireTool(ffmpeg);
  const prompt = await promptOf(settings);
  await prepareFolder(outDir);
  if (settings.gif !== undefined) await prepareFolder(dirname(settings.gif));

  using deadline = new Deadline({ signal: settings.signal });
  await using session = await openSession(settings, deadline);
  const screenshots = new ScreenshotFolder(outDir);
  const loop = new AgentLoop(model, await Tools.for(session, screenshots), session, settings);
  const talk = (part: Deadline): Promise<Ending> =>
    part.race(loop.run(prompt, part)).catch((error: unknown) => ShotboxError.from(error));
  const { ending, footage } =
    durationMs === undefined
      ? { ending: await talk(deadline), footage: undefined }
      : await whileCapturing(captureFrames(session.calls, { ...settings, durationMs }, deadline), talk, deadline);

  const failed = ending instanceof ShotboxError;
  if (settings.gif !== undefined) {
    if (!footage && !failed && screenshots.paths.length === 0)
      await screenshots.save((await call(session.calls, 'capture', {})).png!);
    const pictures = footage?.frames ?? screenshots.paths;
    if (pictures.length > 0) await gif(pictures, settings.gif, { durationMs: footage?.frameMs });
  }
  deadline.signal.throwIfAborted();
  if (footage?.failure) throw footage.failure;
  if (failed && !footage) throw ending;
  return {
    ended: failed ? 'failed' : ending,
    summary: failed ? ending.message : loop.summary,
    steps: loop.steps,
    pictures: screenshots.paths,
    frames: footage?.frames ?? [],
    gif: settings.gif,
  };
}
