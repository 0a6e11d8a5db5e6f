// Holds a browser to a rule, in two layers. Request interception sees whole addresses, at every redirect and from every
// frame and worker. It does not see WebSockets or preconnections, so whatever leaves loopback also goes through a proxy.
import { debug, type ShotboxError } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';
import { openGate, type Gate } from './gate.js';
import { UrlRule } from './url-rule.js';

function hostAndPortOf(address: string): string {
  const { hostname, port, protocol } = new URL(address);
  return `${hostname}:${port || (protocol === 'https:' ? 443 : 80)}`;
}

export class Guard implements Disposable {
  readonly #rule: UrlRule;
  readonly #gate: Gate;
  readonly #admitted: Set<string>;

  static async open(rule: UrlRule): Promise<Guard> {
    const admitted = new Set<string>();
    const gate = await openGate((hostAndPort) => {
      const origins = [`http://${hostAndPort}`, `https://${hostAndPort}`];
      const admits = admitted.has(hostAndPort) || origins.some((origin) => rule.allows(origin));
      if (!admits) debug(`refused a connection to ${hostAndPort}`);
      return admits;
    });
    return new Guard(rule, gate, admitted);
  }

  private constructor(rule: UrlRule, gate: Gate, admitted: Set<string>) {
    this.#rule = rule;
    this.#gate = gate;
    this.#admitted = admitted;
  }

  /** What the browser must be started with. */
  get flags(): string[] {
    return [
      `--proxy-server=socks5://127.0.0.1:${this.#gate.port}`,
      // Chromium's own exceptions, which `<-loopback>` removes, include link-local addresses.
      '--proxy-bypass-list=<-loopback>;localhost;*.localhost;127.0.0.0/8;[::1]',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE *.localhost, EXCLUDE 127.*, EXCLUDE ::1',
      // The whole browser reads the first, and the headless shell the second.
      '--webrtc-ip-handling-policy=disable_non_proxied_udp',
      '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
    ];
  }

  async watch(browser: Target): Promise<void> {
    browser.on('Fetch.requestPaused', ({ requestId, request }) => {
      // The request may have been given up meanwhile. If the rule itself fails, it stays paused.
      this.#decide(browser, requestId, request.url).catch(() => {});
    });
    await browser.send('Fetch.enable', { patterns: [{ urlPattern: '*' }] });
  }

  /** Set if it was the guard that kept this address from loading. */
  refusalOf(address: string): ShotboxError | undefined {
    return this.#rule.allows(address) ? undefined : this.#rule.refusal(address);
  }

  /** Why the proxy could not reach an allowed address, such as `ECONNREFUSED`. */
  failureOf(address: string): string | undefined {
    return this.#gate.failures.get(hostAndPortOf(address));
  }

  [Symbol.dispose](): void {
    this.#gate[Symbol.dispose]();
  }

  async #decide(browser: Target, requestId: string, address: string): Promise<unknown> {
    // The browser's own pages and its PDF viewer load these, which no web page can.
    const internal = /^chrome(-extension|-untrusted)?:/.test(address);
    if (!internal && !this.#rule.allows(address)) {
      debug(`refused a request for ${address}`);
      return browser.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' });
    }
    if (!internal) this.#admitted.add(hostAndPortOf(address));
    return browser.send('Fetch.continueRequest', { requestId });
  }
}
