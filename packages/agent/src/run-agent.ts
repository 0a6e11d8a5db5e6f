import { access, constants } from 'node:fs/promises';
import { dirname } from 'node:path';
import { fileError, makeFolder, Deadline, requireTool, ShotboxError } from '@shotbox/core/internal';
import { ffmpeg, gif } from '@shotbox/record/internal';
import { call } from '@shotbox/session/internal';
import { Album } from './album.js';
import { Conversation } from './conversation.js';
import { film, type Footage } from './footage.js';
import { Model } from './model.js';
import { withDefaults, type AgentOptions, type Settings } from './options.js';
import { openStage } from './stage.js';
import { Tools } from './tools.js';

export interface AgentResult {
  /**
   * `finished`: the model said so. `stopped`: it answered in words alone, as it does to refuse. `out-of-steps`: it was
   * cut off. Only a run with a duration can end in `time-up`, or return `failed` rather than throw.
   */
  ended: 'finished' | 'stopped' | 'out-of-steps' | 'time-up' | 'failed';
  /** The model's last words; after `failed`, what went wrong. */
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
async function whileFilming(
  filming: Promise<Footage>,
  talk: (deadline: Deadline) => Promise<Ending>,
  deadline: Deadline,
): Promise<{ ending: Ending; footage: Footage }> {
  using talking = deadline.child();
  const timeUp = new ShotboxError('cancelled', 'the time is up');
  const ended = talk(talking);
  const footage = await filming.finally(() => talking.fail(timeUp));
  const ending = await ended;
  return { ending: ending === timeUp ? 'time-up' : ending, footage };
}

/** Has a model carry out a plan on a program. Pictures and the GIF are kept also when it throws partway. */
export async function runAgent(options: AgentOptions): Promise<AgentResult> {
  const settings = withDefaults(options);
  const { durationMs, outDir } = settings;
  const model = await Model.connect(settings);
  if (settings.gif !== undefined) requireTool(ffmpeg);
  const prompt = await promptOf(settings);
  await prepareFolder(outDir);
  if (settings.gif !== undefined) await prepareFolder(dirname(settings.gif));

  using deadline = new Deadline({ signal: settings.signal });
  await using stage = await openStage(settings, deadline);
  const album = new Album(outDir);
  const conversation = new Conversation(model, await Tools.for(stage, album), stage, settings);
  const talk = (part: Deadline): Promise<Ending> =>
    part.race(conversation.hold(prompt, part)).catch((error: unknown) => ShotboxError.from(error));
  const { ending, footage } =
    durationMs === undefined
      ? { ending: await talk(deadline), footage: undefined }
      : await whileFilming(film(stage.calls, { ...settings, durationMs }, deadline), talk, deadline);

  const failed = ending instanceof ShotboxError;
  if (settings.gif !== undefined) {
    if (!footage && !failed && album.paths.length === 0)
      await album.save((await call(stage.calls, 'capture', {})).png!);
    const pictures = footage?.frames ?? album.paths;
    if (pictures.length > 0) await gif(pictures, settings.gif, { durationMs: footage?.frameMs });
  }
  deadline.signal.throwIfAborted();
  if (footage?.failure) throw footage.failure;
  if (failed && !footage) throw ending;
  return {
    ended: failed ? 'failed' : ending,
    summary: failed ? ending.message : conversation.summary,
    steps: conversation.steps,
    pictures: album.paths,
    frames: footage?.frames ?? [],
    gif: settings.gif,
  };
}
