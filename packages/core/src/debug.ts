/** Writes to stderr when `SHOTBOX_DEBUG` is set. */
export function debug(message: string): void {
  if (process.env.SHOTBOX_DEBUG) process.stderr.write(`shotbox[${process.pid}]: ${message}\n`);
}
