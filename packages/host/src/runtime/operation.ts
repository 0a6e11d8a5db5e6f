import type * as z from 'zod';
import type { Deadline } from '@shotbox/core/internal';
import type { Files, Reply } from '@shotbox/protocol/internal';
import type { CallLog } from './call-log.js';
import type { HostContext } from './context.js';

/** Whoever made the call. */
export interface Caller extends Files {
  /** The folder that its relative paths start from. */
  readonly cwd: string;
  /** It runs in the session's sandbox, so the host must do nothing for it that it could not do itself. */
  readonly fromSandbox: boolean;
}

export interface CallContext extends HostContext {
  readonly deadline: Deadline;
  readonly caller: Caller;
  readonly log: CallLog;
  /** The timeout that the caller gave, if it gave one. */
  readonly timeoutMs: number | undefined;
  /** Runs another operation for the same caller, with a deadline of its own. */
  readonly call: (name: string, input: unknown, options?: { timeoutMs?: number }) => Promise<Reply>;
}

/**
 * One verb. Its command, flags and help, its MCP schema and its reference entry all come from this.
 *
 * Each key of `input` is a flag unless it is `positional`: `maxWidth` is `--max-width`, and `holdMs` is `--hold`,
 * given in seconds. `.describe()` is its help, and `.meta()` may add what `FieldMeta` lists.
 */
export interface Operation<Name extends string = string, Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  /** One word, or two: `wait window`. */
  name: Name;
  summary: string;
  description?: string;
  examples?: readonly string[];
  /** `manage` concerns the session and its programs, and still works when the display has died. */
  effect: 'look' | 'input' | 'wait' | 'manage';
  /** Every operation can be called by name. It is also a command, unless it is for the `library` or is an agent's `tool`. */
  only?: 'library' | 'tool';
  /** The services that it cannot do without, each by the option that enables it. */
  needs?: readonly string[];
  /** The host uses its own rights for this, on files, addresses or itself, so a caller in the sandbox is refused. */
  privileged?: boolean;
  /** Whether it must wait while a person has control. Unless this says otherwise, that is all input. */
  disturbs?(input: z.output<Input>): boolean;
  /** Destructive: it cannot be undone. A tool's client is told so. */
  destructive?: boolean;
  /** It can reach servers outside the session. A tool's client is told so. */
  openWorld?: boolean;
  /** It is housekeeping, and no step of a trace. */
  untraced?: boolean;
  /** Each operation that it calls is a step of its own. */
  runsSteps?: boolean;
  /** It lasts until its caller leaves, which is then no failure. */
  endsWithCaller?: boolean;
  input: Input;
  positional?: readonly string[];
  /** The deadline when the caller gives none; 30 seconds if not given here. `--slow` multiplies it. */
  timeoutMs?: number;
  run(context: CallContext, input: z.output<Input>): Result | Promise<Result>;
  text(result: Result, input: z.output<Input>): string;
  /** What a replay is to give in place of parts of the input that held only once, such as a ref. */
  replay?(result: Result, input: z.output<Input>, context: HostContext): Record<string, unknown>;
  /** `at-terminal` is for a confirmation, which scripts are spared. Input and waits have that unless they say `always`. */
  print?: 'always' | 'at-terminal' | 'verbatim';
  /** True for a result that is worth printing although `print` is `at-terminal`. */
  reports?(result: Result): boolean;
  /** What else the caller should know of a result. A command prints these on stderr. */
  remarks?(result: Result): string[] | undefined;
  /** False makes the command exit with 1, after printing its text. */
  passed?(result: Result): boolean;
  /** For a result that has not passed: true makes that 2, since it could not tell. */
  undecided?(result: Result): boolean;
}

export const defaultTimeoutMs = 30_000;

export function defineOperation<const Name extends string, Input extends z.ZodObject, Result>(
  operation: Operation<Name, Input, Result> & { positional?: readonly (keyof Input['shape'])[] },
): Operation<Name, Input, Result> {
  return operation;
}
