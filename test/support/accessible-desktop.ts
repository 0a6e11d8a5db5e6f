// A sealed display with an accessibility bus, for the tests of the packages below the session.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Accessibility, exposeTrees, mirrorSettingsOf, registryDaemon } from '@shotbox/a11y/internal';
import { Cleanup, Deadline, type Display } from '@shotbox/core/internal';
import { startX11 } from '@shotbox/display-x11';
import { Seal, startBus } from '@shotbox/seal';
import { chromiumApp } from './chromium.js';

const size = { width: 1280, height: 800 };

export async function startAccessibleDesktop(
  startDisplay: (seal: Seal, options: { size: typeof size }) => Promise<Display> = startX11,
) {
  await using cleanup = new Cleanup();
  using deadline = new Deadline({ timeoutMs: 60_000 });
  const seal = cleanup.use(await Seal.create({}));
  const { address } = cleanup.use(await startBus(seal, deadline));
  const display = cleanup.use(await startDisplay(seal, { size }));
  exposeTrees(seal);
  const a11y = cleanup.use(
    await Accessibility.start(
      {
        address,
        display,
        mirror: mirrorSettingsOf(process.env),
        startRegistry: (ready) => seal.startServer({ tool: registryDaemon, args: [], ready }, deadline),
      },
      deadline,
    ),
  );
  const running = cleanup.move();
  return { seal, address, display, a11y, [Symbol.asyncDispose]: () => running[Symbol.asyncDispose]() };
}

export const a11yFixture = (name: string): string =>
  fileURLToPath(new URL(`../../packages/a11y/test/fixtures/${name}`, import.meta.url));

/** Chromium on one file, and off the network. */
export function chromiumOn(path: string): string[] {
  return chromiumApp(pathToFileURL(path).href, '--force-renderer-accessibility', '--test-type');
}
