import { quote, requireTool, ShotboxError, type Tool } from '@shotbox/core/internal';

export const prlimit: Tool = { name: 'prlimit', debianPackage: 'util-linux' };

const minBytes = 16 * 1024 * 1024;

/** Bytes, from `512M`, `2G` or `1.5GiB`. */
export function parseMemory(text: string): number {
  const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)\s*(?:([KMGT])i?)?B?$/i.exec(text.trim()) ?? [];
  const bytes = Math.round(Number(amount) * 1024 ** (unit ? 'KMGT'.indexOf(unit.toUpperCase()) + 1 : 0));
  if (bytes >= minBytes && Number.isSafeInteger(bytes)) return bytes;
  throw new ShotboxError('bad-input', `${quote(text)} is not a memory size of 16M or more, such as 512M or 2G`);
}

/**
 * A wrapper that limits each process to `bytes` of private, writable memory (RLIMIT_DATA). A limit on address space
 * would stop Chromium and Node at once, as they reserve far more than they use.
 */
export function limitMemory(bytes: number): string[] {
  return [requireTool(prlimit), `--data=${bytes}`, '--'];
}
