// Why a program would not start in a session, going by what it printed.
import { stripVTControlCharacters } from 'node:util';
import { quote } from '@shotbox/core/internal';

export interface Circumstances {
  /** It ran under `--sandbox`. */
  sandboxed?: boolean | undefined;
  /** How to start this Chromium without its own sandbox. */
  withoutOwnSandbox?: string;
  /** The part of its output that the error shows anyway. */
  shown: string;
}

interface Cause {
  isSaidBy(line: string): boolean;
  cure(circumstances: Circumstances): string;
}

const namesRoot = /\bas (the |an? )?(root|super ?user)\b|\broot.? (execution|privileges)\b/i;
const refuses = /\b(not|cannot|never|refus\w+)\b|n['’]t\b/i;
const demands = /\b(must be|needs?|requires?|unless|only|try running|not running as)\b/i;

const causes: Cause[] = [
  {
    isSaidBy: (line) => process.getuid?.() === 0 && namesRoot.test(line) && refuses.test(line) && !demands.test(line),
    cure: ({ sandboxed }) =>
      sandboxed
        ? 'it will not run as root: run shotbox as an ordinary user'
        : 'it will not run as root: --sandbox runs it as an ordinary user',
  },
  {
    isSaidBy: (line) => /No usable sandbox|SUID sandbox helper binary|Failed to move to new namespace/.test(line),
    cure: ({ withoutOwnSandbox = 'give it --no-sandbox' }) =>
      'its own sandbox needs user namespaces: allow them (on Ubuntu, sudo sysctl ' +
      `kernel.apparmor_restrict_unprivileged_userns=0), or ${withoutOwnSandbox}`,
  },
  {
    isSaidBy: (line) => /is not a snap cgroup|snap-confine\b.*\b(permissions|capabilit)/.test(line),
    cure: () => "a snap cannot start in a session, whose bus has no systemd: use the program's .deb or tarball",
  },
];

/** The cure for a known failure to start, after the line that tells of it if a stack trace has pushed that out of view. */
export function adviceOn(output: string, circumstances: Circumstances): string[] {
  const lines = stripVTControlCharacters(output.slice(-64_000)).split(/[\r\n]+/);
  for (const cause of causes) {
    const said = lines.find((line) => cause.isSaidBy(line))?.trim();
    if (said === undefined) continue;
    // Chromium begins a line with its process, the time and the source file.
    const words = said.replace(/^\[[^\]]*\] /, '').slice(0, 160);
    return [...(circumstances.shown.includes(words) ? [] : [`it said: ${quote(words)}`]), cause.cure(circumstances)];
  }
  return [];
}
