import { writeFileSync } from 'node:fs';

export const cookieScheme = 'MIT-MAGIC-COOKIE-1';

/** All that it takes to connect to a server. */
export interface Address {
  socketPath: string;
  cookie: Buffer;
}

/** An entry of this family serves any host, which a program in a namespace of its own may well be. */
const familyWild = Buffer.from([0xff, 0xff]);

function withLength(field: Buffer | string): Buffer {
  return Buffer.concat([Buffer.from([0, field.length]), Buffer.from(field)]);
}

/** Writes an Xauthority file whose one entry is for this display. */
export function writeAuthority(path: string, displayNumber: number, cookie: Buffer): void {
  const fields = ['', String(displayNumber), cookieScheme, cookie].map(withLength);
  writeFileSync(path, Buffer.concat([familyWild, ...fields]), { mode: 0o600 });
}
