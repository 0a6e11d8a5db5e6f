import { polling } from '@shotbox/core/internal';
import { callWithin, type CallContext } from '@shotbox/host/internal';
import { endingAtRest, untilOrAtRest } from '@shotbox/screen/internal';
import { defaultTimeoutMs, framing, pageInput, pagesForModel, shown } from './page-urls.js';
import { defineTool, type ToolReply } from './tool.js';

/** A browser that is still starting is waited for, and one at rest is not. */
async function requireTab(
  { screen, seal, deadline }: CallContext,
  query: { tab?: string; port?: number },
): Promise<void> {
  const { lookForTab } = await import('@shotbox/browser/internal');
  using finding = deadline.child(defaultTimeoutMs);
  const look = () => lookForTab(() => seal.programPids(), query);
  await endingAtRest(finding, () => untilOrAtRest(screen, finding, polling(100), look));
}

export const page = defineTool({
  name: 'page',
  summary:
    'Picture a web page, and list its errors. url loads in a fresh headless browser, on loopback unless the server ' +
    'allows more; urls go to files. With neither, it takes an open tab (tab: id, or part of URL or title) of a program ' +
    'that has a debugging port, as it is; a size given to a tab stays until reset. wait_for is a CSS selector or js:EXPRESSION.',
  effect: 'look',
  openWorld: true,
  input: pageInput,
  disturbs: ({ url, urls }) => url === undefined && urls === undefined,
  async run(context, input): Promise<ToolReply> {
    const { caller, screen, options, confinement, deadline } = context;
    const saving = { files: caller, outDir: caller.cwd };
    // What it calls has deadlines of its own, which say what was missing.
    deadline.extend(Infinity);
    if (input.url !== undefined || input.urls) {
      // A server answers these itself, since they need no session. Here they are steps of a batch.
      const { allowUrls = [] } = options;
      return pagesForModel(input, {
        ...saving,
        allowUrls,
        network: confinement.networkPid === undefined,
        screen: screen.display.size,
        signal: deadline.signal,
      });
    }
    const { tab, port, reset, timeout_ms: timeoutMs = defaultTimeoutMs } = input;
    if (input.timeout_ms === undefined) await requireTab(context, { tab, port });
    const { result, text } = await callWithin(
      context,
      'tab',
      { ...framing(input), tab, port, reset, inline: true },
      { timeoutMs },
    );
    return shown(result.png!, text, saving);
  },
});
