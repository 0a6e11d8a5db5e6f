import { quiet } from '@shotbox/browser';

/** Chromium's arguments in tests. Even a quiet one looks up a few of its maker's hosts, so no name is resolved. */
export const offline = [
  ...quiet,
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.*',
];
