import { requireTool, ShotboxError, type Deadline, type Tool } from '@shotbox/core/internal';
import type { Seal } from '../seal.js';
import { describeExit, lastOutputLines } from '../sealed-process.js';

/** Runs one step of a session's set-up to its end, with the environment that programs get. */
export async function runTool(seal: Seal, tool: Tool, args: readonly string[], deadline: Deadline): Promise<void> {
  const program = await seal.spawn([requireTool(tool), ...args], { cwd: '/' });
  deadline.note(`${tool.name} did not finish`);
  const exit = await deadline.race(program.exited);
  if (exit.status === 0) return;
  const details = lastOutputLines(program.output());
  throw new ShotboxError('start-failed', `${tool.name} ${describeExit(exit)}`, { details });
}
