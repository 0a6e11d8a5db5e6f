// The server listens on loopback, where any web page that the user has open can send it requests too.
import type { IncomingMessage } from 'node:http';
import { checkLink, sameSecret } from '@shotbox/trace/internal';

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The request's address, if it may be served. A stored file needs a signed link, and all else the token. */
export function authorize({ headers, url = '/' }: IncomingMessage, secrets: { token: string; key: string }): URL {
  // Any port, since a tunnel may bring it to another.
  if (!/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/.test(headers.host ?? ''))
    throw new HttpError(403, 'this server answers only to localhost');
  const address = new URL(url, `http://${headers.host}`);
  if (headers.origin !== undefined && headers.origin !== address.origin)
    throw new HttpError(403, 'another site may not use this server');
  if (address.pathname.startsWith('/files/')) {
    const verdict = checkLink(secrets.key, address);
    if (verdict !== 'good')
      throw new HttpError(403, verdict === 'expired' ? 'this link has expired' : 'this link is not signed');
    return address;
  }
  const token = /^Bearer (.+)/i.exec(headers.authorization ?? '')?.[1] ?? address.searchParams.get('token') ?? '';
  if (!sameSecret(token, secrets.token))
    throw new HttpError(401, 'the token is wrong: use the address that shotbox watch printed');
  return address;
}
