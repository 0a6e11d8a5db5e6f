import { findChromium, quiet } from '@shotbox/browser';

/** Chromium's arguments in tests. Even a quiet one looks up a few of its maker's hosts, so no name is resolved. */
export const offline = [
  ...quiet,
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*',
];

const inSession = ['--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];

/** The command for a bare window on one address. */
export function chromiumApp(url: string, ...more: string[]) {
  return ['chromium', ...offline, ...inSession, '--ozone-platform-hint=auto', ...more, `--app=${url}`];
}

/** The command for one with a debugging port. Its profile is in the scratch home. */
export function debuggableChromium(...more: string[]) {
  const flags = [...offline, ...inSession, '--remote-debugging-port=0'];
  return ['sh', '-c', 'exec "$0" --user-data-dir="$HOME/profile" "$@"', findChromium(), ...flags, ...more];
}
