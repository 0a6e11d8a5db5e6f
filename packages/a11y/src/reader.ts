import {
  anyOf,
  Cleanup,
  polling,
  until,
  withDeadline,
  type CallOptions,
  type Deadline,
  type Display,
} from '@shotbox/core/internal';
import { startBus, type Bus, type Seal } from '@shotbox/seal';
import { Accessibility, registryDaemon } from './accessibility.js';
import type { A11yNode, A11yTree } from './model/node.js';
import { exposeTrees } from './toolkits/environment.js';
import { describeUnread } from './tree/format.js';
import type { ReadOptions } from './mirror/read-tree.js';

export interface A11yOptions extends CallOptions {
  /** The seal's bus, if you have started one with `startBus`. Otherwise one is started, and stopped by `close`. */
  bus?: Bus;
}

/** Reads the accessible trees of a seal's programs. Each call times out after 30 seconds by default. */
export interface A11yReader extends AsyncDisposable {
  /** The tree as it is now. A program that does not answer is named in `unread`, and the others are still read. */
  read(options?: ReadOptions & CallOptions): Promise<A11yTree>;
  /** Reads the tree again after each change, until `test` accepts a node. Resolves to the first such node. */
  waitFor(test: (node: A11yNode) => boolean, options?: ReadOptions & CallOptions): Promise<A11yNode>;
  close(): Promise<void>;
}

/** Toolkits do not report every change: GTK 4 says nothing of scrolling. */
const rereadEveryMs = 250;

function waitForNode(
  client: Accessibility,
  display: Display,
  test: (node: A11yNode) => boolean,
  options: ReadOptions,
  deadline: Deadline,
): Promise<A11yNode> {
  return until<A11yNode>(deadline, anyOf(client.changes, display.windows.changes, polling(rereadEveryMs)), async () => {
    const { nodes, unread } = await client.read(options, deadline);
    const found = nodes.find((node) => test(node));
    return found ? { found } : { notYet: ['no node matched', ...unread.map(describeUnread)].join('\n') };
  });
}

/**
 * Starts the accessibility bus of a seal, for a display from `startX11` or `startSway`. Call it before starting the
 * programs, since some look for the bus only once.
 */
export function startA11y(seal: Seal, display: Display, options: A11yOptions = {}): Promise<A11yReader> {
  return withDeadline(options, async (starting) => {
    await using cleanup = new Cleanup();
    const { address } = options.bus ?? cleanup.use(await startBus(seal, starting));
    exposeTrees(seal);
    const client = cleanup.use(
      await Accessibility.start(
        {
          address,
          display,
          startRegistry: (ready) => seal.startServer({ tool: registryDaemon, args: [], ready }, starting),
        },
        starting,
      ),
    );
    const running = cleanup.move();
    const close = (): Promise<void> => running[Symbol.asyncDispose]();
    return {
      read: (call = {}) => withDeadline(call, (deadline) => client.read(call, deadline)),
      waitFor: (test, call = {}) =>
        withDeadline(call, (deadline) => waitForNode(client, display, test, call, deadline)),
      close,
      [Symbol.asyncDispose]: close,
    };
  });
}
