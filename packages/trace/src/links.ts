// A link lets whoever has it fetch one stored file for a while, without the viewer's token.
import { createHmac, timingSafeEqual } from 'node:crypto';

export interface LinkSigner {
  /** Such as `http://127.0.0.1:4000`. */
  origin: string;
  key: string;
}

const validForSeconds = 3600;

function signatureOf(key: string, file: string, expires: string): string {
  return createHmac('sha256', key).update(`${expires} ${file}`).digest('base64url');
}

/** Compares in a time that tells nothing of where the two differ. */
export function sameSecret(given: string, expected: string): boolean {
  const [a, b] = [given, expected].map((text) => createHmac('sha256', '').update(text).digest());
  return timingSafeEqual(a!, b!);
}

export function signLink({ origin, key }: LinkSigner, file: string): string {
  const expires = String(Math.floor(Date.now() / 1000) + validForSeconds);
  return `${origin}/${file}?expires=${expires}&signature=${signatureOf(key, file, expires)}`;
}

export function checkLink(key: string, url: URL): 'good' | 'expired' | 'forged' {
  const [expires, signature] = ['expires', 'signature'].map((name) => url.searchParams.get(name) ?? '');
  if (!sameSecret(signature!, signatureOf(key, url.pathname.slice(1), expires!))) return 'forged';
  return Number(expires) * 1000 > Date.now() ? 'good' : 'expired';
}
