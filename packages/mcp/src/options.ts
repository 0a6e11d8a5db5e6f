import type { GivenOptions } from '@shotbox/session/internal';

/** What the operator decides. No tool can change any of it. */
export interface McpOptions {
  /** A file of `NAME = COMMAND` lines: all that an agent may start. */
  allow?: string;
  /** Also lets it run shell commands, and puts every session in the sandbox. */
  allowAny?: boolean;
  /** Patterns for the addresses that `page` may load, besides those on loopback. */
  allowUrls?: readonly string[];
  /** The one folder that tools write to. By default `shotbox/out` in the XDG state folder. */
  outDir?: string;
  /** A folder of pictures that `compare` may read. */
  references?: string;
  /** 8 by default. */
  maxSessions?: number;
  /** The options of every session. */
  session?: GivenOptions;
}
