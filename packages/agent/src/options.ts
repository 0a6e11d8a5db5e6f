import { longestMs, ShotboxError } from '@shotbox/core/internal';
import type { GivenOptions } from '@shotbox/session/internal';

export interface AgentOptions {
  /** The plan, in plain words. A function is asked for it once the other options have been checked. */
  prompt: string | (() => Promise<string>);
  /** The program to drive. A new terminal gets a shell if there is none. */
  command?: readonly string[];
  /** A running session of this name is used, and left running. Otherwise one is started for the run. */
  session?: string;
  /** For a session that is started. It is a terminal unless these, or `graphical`, ask for a display. */
  sessionOptions?: GivenOptions;
  graphical?: boolean;
  /** In cells for a terminal, 120 by 40 by default; in pixels for a display. */
  width?: number;
  height?: number;
  /** `OPENAI_BASE_URL` unless given. There is no default host. */
  baseUrl?: string;
  /** `OPENAI_API_KEY` unless given. A local server may need none. */
  apiKey?: string;
  /** `OPENAI_MODEL` unless given, and failing that `gpt-4o`. */
  model?: string;
  /** Sent as the `X-App-Reference` header, for a gateway that wants to know who calls. */
  appReference?: string;
  /** How long one answer may take, retries included. */
  answerTimeoutMs?: number;
  /** A pause after each action. */
  delayMs?: number;
  /** The most answers to ask the model for. */
  maxSteps?: number;
  outDir?: string;
  /** A GIF to make of the model's screenshots, or with `durationMs`, of the footage. */
  gif?: string;
  /** Films for exactly this long, whatever the model does. */
  durationMs?: number;
  /** The time between frames of that footage. */
  intervalMs?: number;
  signal?: AbortSignal;
  /** Called with a line for each thing that happens. */
  log?: (line: string) => void;
}

const maxFrames = 10_000;

function checkRange(what: string, value: number | undefined, least: number, most: number, unit = ''): void {
  if (value === undefined || (value >= least && value <= most && (unit !== '' || Number.isInteger(value)))) return;
  const range = unit ? `${least} to ${most} ${unit}` : `a whole number from ${least} to ${most}`;
  throw new ShotboxError('bad-input', `${what} must be ${range}, not ${value}`);
}

export function withDefaults(given: AgentOptions) {
  const { maxSteps = 40, delayMs = 0, answerTimeoutMs = 120_000, outDir = 'out', durationMs } = given;
  const intervalMs = given.intervalMs ?? 1000;
  checkRange('the number of steps', maxSteps, 1, 10_000);
  checkRange('the width', given.width, 1, 100_000);
  checkRange('the height', given.height, 1, 100_000);
  checkRange('the delay', delayMs, 0, longestMs, 'ms');
  checkRange('the time for an answer', answerTimeoutMs, 1, longestMs, 'ms');
  checkRange('the interval', intervalMs, 40, 600_000, 'ms');
  checkRange('the duration', durationMs, 40, Math.min(maxFrames * intervalMs, longestMs), 'ms');
  if (given.intervalMs !== undefined && durationMs === undefined) {
    throw new ShotboxError('bad-input', 'an interval goes with a duration');
  }
  return { ...given, maxSteps, delayMs, answerTimeoutMs, outDir, intervalMs, log: given.log ?? (() => {}) };
}

export type Settings = ReturnType<typeof withDefaults>;
