import { inputOf, warn, type Field, type Input, type Outcome } from '@shotbox/command-line/internal';
import { formatSize, limits, ShotboxError, type Size } from '@shotbox/core/internal';
import { loadOwnHost, type GivenOptions } from '@shotbox/session/internal';
import { loadVtePlan, loadVteWindow, type WindowOptions, type WindowPlan } from '@shotbox/term/internal';
import { commandScript } from '../command-script.js';

const usualTimeoutMs = 30_000;

/** The same window, as a command for the session to run. */
function innerCommand({ command, steps = [], ...look }: WindowOptions): string[] {
  const flags = [look, ...steps]
    .flatMap((values) => Object.entries<string | number>(values))
    .map(([flag, value]) => `--${flag}=${value}${typeof value === 'number' ? 'ms' : ''}`);
  return [process.execPath, commandScript(), 'term', ...flags, '--', ...command];
}

/** Large enough for the window in any ordinary font, whose cell is at most 1 by 2 pixels a point. */
function screenFor({ grid, points }: WindowPlan): Size {
  const side = (least: number, needed: number): number =>
    Math.min(Math.max(least, Math.ceil(needed)), limits.screenSide);
  return { width: side(1280, grid.columns * points), height: side(800, grid.rows * points * 2) };
}

/** The window runs inside any sandbox, and must still reach the files that its options name. */
async function withFilesShown(given: GivenOptions, { scheme, log }: WindowOptions): Promise<GivenOptions> {
  const { sandbox, mount = [], network } = given;
  if (!sandbox && mount.length === 0 && network !== false) return given;
  if (log !== undefined) await (await loadVtePlan()).startLog(log);
  const files = [scheme === undefined ? [] : `${scheme}:ro`, log ?? []].flat();
  return { ...given, mount: [...mount, ...files] };
}

/** `shoot` speaks of the Node process that holds the window, and of the ready file. The user named neither. */
function inOwnTerms(thrown: unknown): never {
  const error = ShotboxError.from(thrown);
  const lines = error.details.flatMap((detail) => detail.split('\n'));
  const said = lines.flatMap((line) => /^\s+shotbox: (.*)/.exec(line)?.[1] ?? []).at(-1);
  if (said === undefined) throw error;
  if (error.code === 'program-exited' && error.headline.endsWith('status 2'))
    throw new ShotboxError('start-failed', said);
  if (error.code !== 'timeout') throw error;
  const details = [said, ...lines.filter((line) => line.startsWith('picture: '))];
  throw new ShotboxError('timeout', error.headline.replace(/^.*(?= within )/, 'the steps did not finish'), { details });
}

export async function runTerm(
  input: Input,
  fields: Record<'windowFields' | 'shootFields' | 'sessionFields', Field[]>,
): Promise<Outcome> {
  const options: WindowOptions = { ...inputOf(fields.windowFields, input), command: input.command as string[] };
  const out = input.shoot as string | undefined;
  const stray = [...fields.shootFields, ...fields.sessionFields].find(({ key }) => key in input);
  if (stray && out === undefined) throw new ShotboxError('bad-input', `--${stray.flag} goes with --shoot`);
  const plan = await (await loadVtePlan()).planWindow(options);
  if (out === undefined) {
    await (await loadVteWindow()).showWindow(plan, warn);
    return {};
  }

  const sleepsMs = plan.steps.reduce((sum, step) => sum + ('sleep' in step ? step.sleep : 0), 0);
  const timeoutMs = ((input.timeoutMs as number | undefined) ?? usualTimeoutMs) + sleepsMs;
  const shot = await (
    await loadOwnHost()
  )
    .shoot(
      {
        ...inputOf(fields.shootFields, input),
        out,
        command: innerCommand(options),
        window: 'app=shotbox-term',
        wait: ['ready'],
        timeoutMs,
      },
      await withFilesShown({ screen: screenFor(plan), ...inputOf(fields.sessionFields, input) }, options),
      { commandScript: commandScript() },
    )
    .catch(inOwnTerms);
  if ('interrupted' in shot) return { status: shot.interrupted };
  shot.remarks.forEach(warn);
  return { data: shot, text: `${shot.path}: ${formatSize(shot)}`, print: 'at-terminal' };
}
