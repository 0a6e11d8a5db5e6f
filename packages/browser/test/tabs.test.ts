import { readFileSync } from 'node:fs';
import { Seal } from '@shotbox/seal';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { debuggableChromium } from '../../../test/support/chromium.js';
import { inFull } from '../../../test/support/full.js';
import { colourAt, startSite } from '../../../test/support/web.js';
import { Tabs } from '../src/internal.js';

const page = (title: string, colour: string, script = '') =>
  `<title>${title}</title><meta name="viewport" content="width=device-width">
  <body style="margin: 0; height: 3000px; background: ${colour}"><script>${script}</script>`;

const pages = {
  '/earlier': '<script>console.error("before the navigation"); location = "/inbox"</script>',
  '/inbox':
    `<meta http-equiv="content-security-policy" content="img-src 'none'"><img src="/logo.png">` +
    page(
      'Inbox &amp; more',
      '#00f',
      `console.error('early'); console.assert(false, 'sum'); fetch('/gone').then(() => {
    scrollTo(0, 500); fetch('/settled') }); null.x`,
    ),
  '/settled': 'ok',
  '/lazy': page(
    'Lazy',
    '#00f',
    `const end = document.body.appendChild(document.createElement('p'));
    end.style = 'position: absolute; top: 2900px';
    new IntersectionObserver(([seen]) => seen.isIntersecting && (document.body.style.background = '#0f0')).observe(end)`,
  ),
  '/drafts': page('Drafts', '#0f0'),
};

/** A site, and a seal whose tabs are watched. `launch` starts the browser in it. */
async function prepare() {
  const site = await startSite(pages);
  const seal = await Seal.create();
  const tabs = new Tabs(() => seal.programPids(), { width: 800, height: 600 });
  return {
    site,
    seal,
    tabs,
    launch: () => seal.spawn(debuggableChromium('--headless', '--window-size=700,500', `${site.url}/earlier`)),
    debuggingPort: () => Number.parseInt(readFileSync(`${seal.home}/profile/DevToolsActivePort`, 'utf8')),
    async [Symbol.asyncDispose]() {
      tabs[Symbol.dispose]();
      await seal.close();
      site.close();
    },
  };
}

type Browser = Awaited<ReturnType<typeof prepare>>;

async function openInbox({ launch, site }: Browser) {
  await launch();
  await vi.waitUntil(() => site.seen.paths.includes('/settled'), 90_000);
}

/** For the tests that leave it with its one tab, and with no viewport held. */
const shared = await prepare();
const { site, tabs, debuggingPort } = shared;
beforeAll(() => openInbox(shared));
afterAll(() => shared[Symbol.asyncDispose]());

test.each(inFull)('a browser that is still starting is awaited', async () => {
  await using own = await prepare();
  const { site, tabs } = own;
  const picture = tabs.capture({ tab: 'inbox & MORE' });
  await own.launch();
  expect(await picture).toMatchObject({ title: 'Inbox & more', url: `${site.url}/inbox`, width: 700 });
});

test('a tab reports what went wrong before we came, back to its last navigation, and is not scrolled', async () => {
  await expect.poll(() => site.seen.paths).toContain('/settled');
  const picture = await tabs.capture({ port: debuggingPort(), waitFor: 'js:await Promise.resolve(scrollY === 500)' });
  expect(picture.waitMet).toBe(true);
  expect(picture.errors).toEqual({
    console: { first: ['early'], more: 0 },
    asserts: { first: ['sum'], more: 0 },
    blocked: { first: expect.arrayContaining([expect.stringMatching(/logo\.png.*Content Security Policy/)]), more: 0 },
    exceptions: { first: [expect.stringMatching(/^TypeError.*\/inbox:3\)$/)], more: 0 },
    requests: { first: [expect.stringMatching(/404.*\/gone\)$/)], more: 0 },
  });
});

test('a viewport is held across calls, replaced whole, and reset', async () => {
  const phone = { width: 320, height: 480, deviceScale: 2 };
  const first = await tabs.capture({ ...phone, mobile: true });
  expect(first).toMatchObject({ width: 640, height: 960, viewport: phone });
  const again = await tabs.capture({ fullPage: true, waitFor: 'js:navigator.maxTouchPoints > 0' });
  expect(again).toMatchObject({ width: 640, height: 6000, viewport: phone, waitMet: true, errors: first.errors });
  const replaced = await tabs.capture({ width: 400, waitFor: 'js:navigator.maxTouchPoints === 0 && scrollY === 500' });
  expect(replaced).toMatchObject({ width: 400, height: 600, waitMet: true, held: { deviceScale: 1, mobile: false } });
  const reset = await tabs.capture({ reset: true });
  expect([reset.width, reset.held]).toEqual([700, undefined]);
});

test.each(inFull)('the default is the held tab, else the last used, and one tab at a time is held', async () => {
  await using own = await prepare();
  const { site, tabs, debuggingPort } = own;
  await openInbox(own);
  const inbox = await tabs.capture({ width: 400 });
  await fetch(`http://127.0.0.1:${debuggingPort()}/json/new?${site.url}/drafts`, { method: 'PUT' });
  const behind = await tabs.capture();
  expect([behind.id, await colourAt(behind.png, 50, 50)]).toEqual([inbox.id, '#0000ff']);
  expect(await tabs.capture({ tab: '/drafts', width: 360 })).toMatchObject({ title: 'Drafts', width: 360 });
  expect(await tabs.capture({ tab: inbox.id })).toMatchObject({ width: 700 });
  expect(await tabs.capture({ reset: true })).toMatchObject({ title: 'Drafts', width: 700 });
  await expect(tabs.capture({ tab: '127.0.0.1' })).rejects.toThrow(/2 tabs match[^]*"Drafts"[^]*"Inbox & more"/);
});

test.each(inFull)('a tab that is behind another loads its lazy parts too', async () => {
  await using own = await prepare();
  await openInbox(own);
  for (const path of ['lazy', 'drafts'])
    await fetch(`http://127.0.0.1:${own.debuggingPort()}/json/new?${own.site.url}/${path}`, { method: 'PUT' });
  expect(await colourAt((await own.tabs.capture({ tab: '/lazy', fullPage: true })).png, 50, 50)).toBe('#00ff00');
});

test.each(['p:nonsense(', 'js:1 +', 'js:nothing.here'])('a wait for %s is an error', async (waitFor) => {
  await expect(tabs.capture({ waitFor })).rejects.toMatchObject({ code: 'bad-input' });
});

test("a port that is not one of the session's is never connected to", async () => {
  using stranger = await startSite();
  await expect(tabs.capture({ port: stranger.port })).rejects.toThrow('does not belong to a program of this session');
  expect(stranger.seen.connections).toBe(0);
});

test.each(inFull)('a crashed tab says so', async () => {
  await using own = await prepare();
  const { seal, tabs } = own;
  await openInbox(own);
  await tabs.capture();
  const isRenderer = (pid: number) => readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('--type=renderer');
  for (const pid of seal.programPids().filter(isRenderer)) process.kill(pid, 'SIGKILL');
  await expect(tabs.capture()).rejects.toThrow('the tab crashed');
});
