import { Pattern, printable, ShotboxError } from '@shotbox/core/internal';

/** For a host name as `URL` writes it. Chromium resolves these names by itself, and never through DNS. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|([\w-]+\.)*localhost)$/.test(hostname);
}

/** Which addresses a guarded browser may ask for: http and https, on loopback or matching a pattern. */
export class UrlRule {
  readonly #patterns: Pattern[];

  constructor(patterns: readonly string[]) {
    this.#patterns = patterns.map((source) => new Pattern(source));
  }

  allows(address: string): boolean {
    if (!URL.canParse(address)) return false;
    const { protocol, hostname, host, origin, pathname, search } = new URL(address);
    if (protocol !== 'http:' && protocol !== 'https:') return false;
    // In full, and without a user name, so that an allowed name cannot be smuggled into another site's address.
    const forms = [origin + pathname + search, origin, `${origin}/`, host];
    return isLoopback(hostname) || this.#patterns.some((pattern) => pattern.select(forms, String).length > 0);
  }

  refusal(address: string): ShotboxError {
    const more = this.#patterns.length > 0 ? `, or match ${this.#patterns.join(' or ')} in full` : '';
    return new ShotboxError('forbidden', `${printable(address.slice(0, 300))} is not allowed`, {
      details: [`pages must be http or https, and on loopback${more}`, "the server's --allow-url admits other hosts"],
    });
  }
}
