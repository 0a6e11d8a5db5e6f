import { inputOf, warn, type Field, type Input, type Outcome } from '@shotbox/command-line';
import { formatSize, limits, ShotboxError, type Size } from '@shotbox/core/internal';
import { loadOwnHost } from '@shotbox/session/internal';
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
  ).shoot(
    {
      ...inputOf(fields.shootFields, input),
      out,
      command: innerCommand(options),
      window: 'app=shotbox-term',
      wait: ['ready'],
      timeoutMs,
    },
    { screen: screenFor(plan), ...inputOf(fields.sessionFields, input) },
    { commandScript: commandScript() },
  );
  if ('interrupted' in shot) return { status: shot.interrupted };
  return { data: shot, text: `${shot.path}: ${formatSize(shot)}`, print: 'at-terminal' };
}
