import { ChangeSignal, printable, ShotboxError, until, type Deadline } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';
import type { Guard } from '../guard/guard.js';

const reasons: [RegExp, string][] = [
  [/CONNECTION_REFUSED|ECONNREFUSED/, 'the connection was refused; is the server running?'],
  [/NAME_NOT_RESOLVED|ENOTFOUND|EAI_AGAIN/, 'no such host'],
  [/ERR_CERT_/, 'its certificate is not trusted'],
  [/SSL_PROTOCOL_ERROR/, 'the server does not speak https; try http'],
  [/FILE_NOT_FOUND/, 'no such file'],
  [/TOO_MANY_REDIRECTS/, 'it redirects in a loop'],
  [/UNSAFE_PORT/, 'Chromium never connects to that port'],
  [/EMPTY_RESPONSE|CONNECTION_RESET|CONNECTION_CLOSED/, 'the server hung up'],
  [/ERR_ABORTED/, 'the answer was not a page'],
];

/** Follows a tab's main frame through redirects, its scripts' too. */
export class Navigation {
  readonly #tab: Target;
  readonly #guard: Guard | undefined;
  readonly #changes = new ChangeSignal();
  readonly #unfinished = new Map<string, string>();
  readonly #committed = new Set<string>();
  #document: { requestId?: string; url: string; status?: number; failure?: string } = { url: '' };
  #loaded = false;

  /** The tab needs `Page` and `Network` enabled. `frameId` is the main frame's, which is also the tab's target id. */
  constructor(tab: Target, frameId: string, guard?: Guard) {
    this.#tab = tab;
    this.#guard = guard;
    const setLoaded = (loaded: boolean): void => {
      this.#loaded = loaded;
      this.#changes.notify();
    };
    tab.on('Page.frameNavigated', ({ frame }) => {
      if (frame.id !== frameId) return;
      this.#committed.add(frame.loaderId);
      setLoaded(false);
    });
    tab.on('Page.frameStartedLoading', (event) => event.frameId === frameId && setLoaded(false));
    tab.on('Page.frameStoppedLoading', (event) => event.frameId === frameId && setLoaded(true));
    // Nothing would answer the dialog, and the page would wait for ever.
    tab.on('Page.javascriptDialogOpening', ({ type }) => {
      tab.send('Page.handleJavaScriptDialog', { accept: type === 'beforeunload' }).catch(() => {});
    });
    this.#followRequests(frameId);
  }

  /** The HTTP status of the page that is showing. */
  get status(): number | undefined {
    return this.#document.status;
  }

  /** Resolves once the page and its fonts have loaded. */
  async load(url: string, deadline: Deadline): Promise<void> {
    const tab = this.#tab;
    this.#document = { url };
    deadline.note(`${printable(url)} did not load\nthe server has not answered`);
    const { errorText, isDownload, loaderId = '' } = await deadline.race(tab.send('Page.navigate', { url }));
    if (isDownload) throw new ShotboxError('check-failed', `${printable(url)} did not load: it is a download`);
    if (errorText) this.#document.failure = errorText;
    await until(deadline, this.#changes, () => {
      this.throwIfFailed(url);
      if (this.#loaded && this.#committed.has(loaderId)) return { found: true };
      const awaited = [...this.#unfinished.values()].slice(0, 5).map((address) => `waiting for ${printable(address)}`);
      return { notYet: [`${printable(url)} did not finish loading`, ...awaited].join('\n') };
    });
    const fonts = tab.send('Runtime.evaluate', {
      expression: 'document.fonts.ready.then(() => {})',
      awaitPromise: true,
    });
    await deadline.race(fonts.catch(() => tab.lost.throwIfAborted()));
  }

  /**
   * A script can leave for an address that fails at any time, and the browser's error page is not a screenshot of
   * `url`.
   */
  throwIfFailed(url: string): void {
    const { url: reached, failure, status } = this.#document;
    if (!failure) return;
    const route = reached.split('#')[0] === url.split('#')[0] ? [] : [`${printable(url)} led to ${printable(reached)}`];
    const refusal = this.#guard?.refusalOf(reached);
    if (refusal) throw refusal.withDetails(...route);
    const code = this.#guard?.failureOf(reached) ?? failure;
    const reason = /RESPONSE_CODE/.test(code) ? `status ${status}` : reasons.find(([sign]) => sign.test(code))?.[1];
    const headline = `${printable(url)} did not load: ${reason ? `${reason} (${code})` : code}`;
    throw new ShotboxError('check-failed', headline, { details: route });
  }

  #followRequests(frameId: string): void {
    const finish = (requestId: string): void => {
      this.#unfinished.delete(requestId);
      this.#changes.notify();
    };
    this.#tab.on('Network.requestWillBeSent', ({ requestId, request, type, frameId: from }) => {
      if (type === 'Document' && from === frameId) this.#document = { requestId, url: request.url };
      this.#unfinished.set(requestId, request.url.slice(0, 300));
      this.#changes.notify();
    });
    this.#tab.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId === this.#document.requestId) this.#document.status = response.status;
    });
    this.#tab.on('Network.loadingFinished', ({ requestId }) => finish(requestId));
    this.#tab.on('Network.loadingFailed', ({ requestId, errorText, canceled }) => {
      if (requestId === this.#document.requestId && !canceled) this.#document.failure = errorText;
      finish(requestId);
    });
  }
}
