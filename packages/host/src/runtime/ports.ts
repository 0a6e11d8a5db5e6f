import { readFile } from 'node:fs/promises';

/** Reads the kernel's table of TCP sockets, as the process `pid` sees it. A connection might use up a one-shot server. */
export async function isListening(port: number, pid: number | 'self' = 'self'): Promise<boolean> {
  const hex = port.toString(16).toUpperCase().padStart(4, '0');
  const listener = new RegExp(`^\\s*\\d+: \\w+:${hex} \\w+:\\w+ 0A `, 'm');
  const tables = await Promise.all(
    ['tcp', 'tcp6'].map((name) => readFile(`/proc/${pid}/net/${name}`, 'utf8').catch(() => '')),
  );
  return tables.some((table) => listener.test(table));
}
