import { join } from 'node:path';
import { formatSize, Deadline, quote, ShotboxError, until, writeWhole, type Pattern } from '@shotbox/core/internal';
import { argvOf, type WindowPlan } from './plan.js';
import { VteWindow } from './window.js';

/**
 * How long a program has to show something before a slow wait is reported, or a window with no steps is called ready.
 */
const firstOutputMs = 2000;

function appears(window: VteWindow, test: (text: string) => boolean, deadline: Deadline): Promise<true> {
  return until<true>(deadline, window.changes, () => (test(window.text) ? { found: true } : { notYet: 'no match' }));
}

async function awaitText(window: VteWindow, pattern: Pattern, remark: (line: string) => void, deadline: Deadline) {
  const matches = (text: string): boolean => pattern.foundIn(text);
  const isDecided = (text: string): boolean => matches(text) || window.hasEnded;
  // The process that waits for the ready file has the deadline, and shows these lines when it gives up.
  if (!(await deadline.attempt(firstOutputMs, (part) => appears(window, isDecided, part)))) {
    remark(`waiting for the terminal to show ${pattern.toString()}`);
    await appears(window, isDecided, deadline);
  }
  if (matches(window.text)) return;
  // The window stays, for the screenshot of the failure.
  const lastLine = window.text.trim().split('\n').at(-1)!;
  remark(`the program has exited without showing ${pattern.toString()}; its last line is ${quote(lastLine)}`);
  await appears(window, matches, deadline);
}

async function takeSteps(window: VteWindow, plan: WindowPlan, remark: (line: string) => void, deadline: Deadline) {
  for (const step of plan.steps) {
    if ('when' in step) await awaitText(window, step.when, remark, deadline);
    else if ('type' in step) window.type(step.type);
    else await deadline.sleep(step.sleep);
  }
  await deadline.attempt(firstOutputMs, (part) => appears(window, (text) => text.trim() !== '', part));
  const scratch = process.env.SHOTBOX_SCRATCH;
  if (!scratch) return;
  if (plan.crop) {
    const { width, height } = window.cell;
    const size = formatSize({ width: plan.crop.columns * width, height: plan.crop.rows * height });
    await writeWhole(join(scratch, 'crop'), `${size}\n`);
  }
  await writeWhole(join(scratch, 'ready'), '');
}

/** Opens the window in this process, takes the steps, and returns when the window is closed. It outlasts its program. */
export async function showWindow(plan: WindowPlan, remark: (line: string) => void): Promise<void> {
  const argv = await argvOf(plan);
  using window = new VteWindow(plan);
  using deadline = new Deadline();
  void window.closed.then(() =>
    deadline.fail(new ShotboxError('cancelled', 'the window was closed before its last step')),
  );
  const { fontProblem } = window;
  if (fontProblem) remark(`warning: ${fontProblem}`);
  window.spawn(argv);
  await takeSteps(window, plan, remark, deadline);
  await window.closed;
}
