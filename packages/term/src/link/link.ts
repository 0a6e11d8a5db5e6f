import type { Deadline } from '@shotbox/core/internal';
import type { Grid } from '../grid.js';
import type { Tty } from './tty.js';

/** What joins the emulator to a program: a pty of our own, or a tmux pane. */
export interface Link extends AsyncDisposable {
  /** The terminfo entry that describes it to programs. */
  readonly term: 'xterm-256color' | 'tmux-256color';
  readonly tty: Tty;
  readonly lost: AbortSignal;
  /** The process that was already running there, in a pane that is somebody else's. */
  readonly residentPid?: number;
  /** The command with which a person joins in. */
  readonly attachCommand?: readonly string[];
  /** Called with each byte that the program writes. */
  onOutput: (chunk: Buffer) => void;
  /** Takes whatever output can be had without waiting. */
  flush(): void;
  /** Brings the emulator up to date. */
  sync(): Promise<void>;
  /** After `sync`, for a link whose emulator does not see the program's own output: brings it past an open frame. */
  awaitFrame?(): Promise<void>;
  unwrappedText(): string;
  /** Resolves once the kernel or tmux has it all. */
  write(input: Buffer, deadline?: Deadline): Promise<void>;
  /** Marked as a paste if the program has asked for that. */
  paste(text: string, deadline?: Deadline): Promise<void>;
  resize(grid: Grid): Promise<void>;
  /** Moves the view through the scrollback; positive is towards the end. */
  scroll(lines: number): void;
  /** Gives the next program a blank screen. */
  reset(): Promise<void>;
}
