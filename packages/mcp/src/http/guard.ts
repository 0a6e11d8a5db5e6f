// The server listens on loopback, where any web page that the user has open can send it requests too.
import { randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import {
  validateHostHeader,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  validateOriginHeader,
} from '@modelcontextprotocol/server';
import { ShotboxError } from '@shotbox/core/internal';
import { sameSecret } from '@shotbox/trace/internal';

export const tokenVariable = 'SHOTBOX_MCP_TOKEN';
const shortestToken = 16;

/** The operator's token, or a new one. */
export function tokenOf(given: string | undefined): string {
  if (given === undefined) return randomBytes(24).toString('base64url');
  if (given.length >= shortestToken && /^[!-~]+$/.test(given)) return given;
  throw new ShotboxError('bad-input', `the token must be ${shortestToken} or more ASCII characters, with no space`, {
    details: [`unset ${tokenVariable} to have one made`],
  });
}

const errorOf = (message: string): object => ({ jsonrpc: '2.0', id: null, error: { code: -32_000, message } });

export function errorResponse(status: number, message: string): Response {
  return Response.json(errorOf(message), { status });
}

export interface Refusal {
  status: number;
  headers: Record<string, string>;
  body: string;
}

function refusal(status: number, message: string, more?: Record<string, string>): Refusal {
  return { status, headers: { 'content-type': 'application/json', ...more }, body: JSON.stringify(errorOf(message)) };
}

/** Why a request may not be served, if it may not. The host may have any port, since a tunnel can change it. */
export function refusalOf(
  { host, origin, authorization = '' }: IncomingHttpHeaders,
  token: string,
): Refusal | undefined {
  if (!validateHostHeader(host, localhostAllowedHostnames()).ok)
    return refusal(403, 'this server answers only to localhost');
  if (!validateOriginHeader(origin, localhostAllowedOrigins()).ok)
    return refusal(403, 'another site may not use this server');
  const given = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? '';
  if (sameSecret(given, token)) return undefined;
  return refusal(401, 'the token is missing or wrong: send Authorization: Bearer TOKEN', {
    'www-authenticate': 'Bearer',
  });
}
