import { Session, type SessionOptions } from 'shotbox';
import { decodePng } from '@shotbox/pixels';
import { calculatorOptions } from '../support/cli.js';
import { systemPython } from '../support/scratch.js';

export type Toolkit = 'gtk3' | 'gtk4' | 'qt5' | 'libadwaita';

const fixture = new URL('fixtures/plain-window.py', import.meta.url).pathname;

/** How each toolkit's window looks in a session with these options. */
export async function looks(options: SessionOptions, toolkits: readonly Toolkit[], python = systemPython) {
  await using session = await Session.start({
    ...calculatorOptions,
    ...options,
    env: { ...calculatorOptions.env, ...options.env },
  });
  const seen = [];
  for (const toolkit of toolkits) {
    const adwaita = toolkit === 'libadwaita';
    const program = await session.spawn(adwaita ? ['gnome-calculator'] : [python, fixture, toolkit]);
    const window = adwaita ? 'Calculator' : toolkit;
    await session.wait.window(window);
    await session.wait.idle();
    const png = await session.capture({ window, park: true, stableMs: 150 });
    const { data, width } = await decodePng(png);
    const greens = data.filter((_, at) => at % 4 === 1);
    seen.push({ toolkit, png, width, brightness: greens.reduce((sum, level) => sum + level, 0) / greens.length });
    await program.kill();
  }
  return seen;
}
