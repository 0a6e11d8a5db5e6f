/** The program was reached and the answer is no. A command exits with 1. */
const refusals = [
  'timeout',
  'program-exited',
  'check-failed',
  'not-found',
  'ambiguous',
  'not-actionable',
  'stale-ref',
] as const;

/** The question could not be asked or answered. A command exits with 2. */
type Trouble =
  | 'bad-input'
  | 'limit'
  | 'file'
  | 'missing-tool'
  | 'missing-program'
  | 'not-executable'
  | 'unsupported'
  | 'forbidden'
  | 'no-session'
  | 'name-taken'
  | 'start-failed'
  | 'session-lost'
  | 'no-answer'
  | 'tool-failed'
  | 'unreadable'
  | 'cancelled'
  | 'internal';

export type ErrorCode = (typeof refusals)[number] | Trouble;

// Bundling can put two copies of the class in one process, so `instanceof` goes by this mark.
const brand = Symbol.for('shotbox.error');

/** What is loaded late is named for a hash of its contents, so another build has other names. */
const missingChunk = /^Cannot find module '.*\/dist\/[\w.-]+-[A-Z2-7]{8}\.js'/;

/** Every failure that shotbox reports. Programs should go by `code`; the wording may change. */
export class ShotboxError extends Error {
  override readonly name = 'ShotboxError';
  readonly code: ErrorCode;
  /** What failed, in one line. */
  readonly headline: string;
  /** What was there instead, and what to do. `message` has each on an indented line under the headline. */
  readonly details: readonly string[];
  /** Whether keys, buttons or the wheel had been used, or may have been. If not, the call is safe to make again. */
  readonly sent: boolean;

  constructor(
    code: ErrorCode,
    headline: string,
    options: { details?: readonly string[]; cause?: unknown; sent?: boolean } = {},
  ) {
    const details = options.details ?? [];
    const lines = details.flatMap((detail) => detail.split('\n')).map((line) => `  ${line}`);
    super([headline, ...lines].join('\n'), options.cause === undefined ? {} : { cause: options.cause });
    this.code = code;
    this.headline = headline;
    this.details = details;
    this.sent = options.sent ?? false;
    Object.defineProperty(this, brand, { value: true });
  }

  static override [Symbol.hasInstance](value: unknown): value is ShotboxError {
    // A subclass inherits this, and not every error is of its kind.
    if (this !== ShotboxError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return typeof value === 'object' && value !== null && brand in value;
  }

  /** Anything thrown, as a `ShotboxError`. What was not one already is a fault of shotbox's own. */
  static from(error: unknown): ShotboxError {
    if (error instanceof ShotboxError) return error;
    if (errnoOf(error) === 'ERR_MODULE_NOT_FOUND' && missingChunk.test(messageOf(error))) {
      return new ShotboxError('unsupported', 'this session was started by another version of shotbox: start anew', {
        details: ['shotbox has since been rebuilt or upgraded, and a part that was not yet loaded is gone'],
        cause: error,
      });
    }
    return new ShotboxError('internal', messageOf(error), { cause: error });
  }

  /** The status that a command exits with: 1 when the answer is no, 2 for trouble. */
  get exitStatus(): 1 | 2 {
    return refusals.some((code) => code === this.code) ? 1 : 2;
  }

  withDetails(...more: string[]): ShotboxError {
    const { code, headline, details, cause, sent } = this;
    return new ShotboxError(code, headline, { details: [...details, ...more], cause, sent });
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `ENOENT` of a failed system call. */
export function errnoOf(error: unknown): string | undefined {
  const code = typeof error === 'object' && error !== null && 'code' in error ? error.code : undefined;
  return typeof code === 'string' ? code : undefined;
}

/** An error as it crosses from one process to another. */
export interface ErrorData {
  code: ErrorCode;
  headline: string;
  details: readonly string[];
  sent?: boolean;
  stack?: string;
}

export function errorToData(thrown: unknown): ErrorData {
  const { code, headline, details, sent, stack, cause } = ShotboxError.from(thrown);
  return { code, headline, details, sent, stack: cause instanceof Error ? cause.stack : stack };
}

export function errorFromData({ code, headline, details, sent, stack }: ErrorData): ShotboxError {
  const cause = code === 'internal' ? Object.assign(new Error(headline), { stack }) : undefined;
  return new ShotboxError(code, headline, { details, cause, sent });
}

/** The same failure, of a call whose input had gone out. */
export function afterInput({ code, headline, details, cause }: ShotboxError): ShotboxError {
  return new ShotboxError(code, headline, { details, cause, sent: true });
}
