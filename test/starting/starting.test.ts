// Programs start as they come: with no flags, in the sandbox or not, whoever runs them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { decodePng } from '@shotbox/pixels';
import { connect, shotbox } from '../mcp/agent.js';
import { workplace } from '../support/cli.js';
import { fullOnly, inFull } from '../support/full.js';
import { systemPython, tempDir } from '../support/scratch.js';

const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

async function launched(command: string, options: string[] = []) {
  const agent = await connect(['--no-network', '--seed', fixtures, ...options]);
  onTestFinished(() => agent[Symbol.asyncDispose]());
  return { agent, text: (await agent.call('launch', { program: 'sh', args: [command] })).text };
}

test.each([[[]], [['--wayland']]])('launch waits past a splash screen %j', async (options) => {
  const { text } = await launched(`${systemPython} splash.py`, options);
  expect(text).toContain('button "Begin"');
  expect(text).not.toContain('Loading');
});

test('shoot waits past a splash screen', async () => {
  const out = `${tempDir()}/shot.png`;
  await workplace().run(['shoot', out, '--', systemPython, `${fixtures}/splash.py`]);
  const { data } = await decodePng(readFileSync(out));
  const drawn = data.filter((value, at) => at % 4 === 0 && value !== data.at(-4));
  expect(drawn.length).toBeGreaterThan(0.9 * 400 * 300);
});

test('a sandboxed program has no capability, and can make a sandbox of its own', async () => {
  const script = 'grep CapEff /proc/self/status; unshare --map-root-user id -u; [ "$(id -u)" != 0 ] && whoami';
  const { stdout } = await workplace().run(['run', '--no-network', '--', 'sh', '-c', script]);
  expect(stdout).toMatch(/^CapEff:\s0+\n0\n\S+\n$/);
});

test("launch returns Chromium's page, with its own sandbox on", async () => {
  expect((await launched('chromium page.html')).text).toContain('button "Fetch the milk"');
});

test.each(inFull)('Chromium starts outside the sandbox too', async () => {
  const script = `shotbox spawn -- chromium ${fixtures}/page.html && shotbox wait node 'Fetch the milk'`;
  const offline = process.getuid!() === 0 ? ['--net'] : ['--net', '--map-current-user'];
  const session = [process.execPath, shotbox, 'run', '--a11y', '--', 'sh', '-c', script];
  expect(await execa('unshare', [...offline, ...session], { reject: false })).toMatchObject({ exitCode: 0 });
});

test.each(
  fullOnly(
    ['firefox-esr page.html', 'button "Fetch the milk"'],
    ['thunderbird', 'Welcome to Thunderbird'],
    ['gimp', '"Filters"'],
    ['soffice --writer', 'LibreOffice Writer'],
  ),
)('launch of %s returns its tree', async (command, shown) => {
  expect((await launched(command)).text).toContain(shown);
});

test.each(fullOnly<[string[]]>([[]], [['--xwayland']]))('Java draws, and has a tree %j', async (options) => {
  const { agent } = await launched('java Greeter.java', options);
  await agent.call('click', { name: 'Greet' });
  expect((await agent.call('logs')).text).toContain('greeted');
});

test.each(inFull)('a Java that cannot load the wrapper starts, and is read from pixels', async () => {
  const { text } = await launched('javac Greeter.java && java --limit-modules java.desktop Greeter');
  expect(text).toContain('"Greet"');
  expect(text).toContain('this Java program has published no tree');
});

test.each(inFull)('the snapshot and doctor name the packages that GTK 2 lacks', async () => {
  const { run } = workplace();
  const { stdout } = await run(['run', '--no-network', '--', 'sh', '-c', 'ls -d /usr/lib/*/gtk-2.0/modules']);
  const without = ['--mount', `${tempDir()}:${String(stdout).trim()}:ro`];
  const script = `shotbox doctor; unset SHOTBOX_SOCKET; shotbox run --a11y -- sh -c 'gimp --no-splash & shotbox wait window "GNU Image.*" && shotbox snapshot'`;
  const said = String((await run(['run', '--no-network', ...without, '--', 'sh', '-c', script])).stdout);
  expect(said).toMatch(/missing +--a11y in GTK 2 +it needs libgail-common and libatk-adaptor/);
  expect(said).toContain('GTK 2 has a tree only with more packages: sudo apt install libgail-common libatk-adaptor');
});

test.each(inFull)("Java's home is the session's, with no tree too", async () => {
  const script = 'java -XshowSettings:properties -version 2>&1 | grep -cxF "    user.home = $HOME"';
  expect((await workplace().run(['run', '--', 'sh', '-c', script])).stdout).toBe('1\n');
});
