// 0.0.0.0 stands for a host that is not loopback: a connection to it reaches only the test's own server.
import { readdirSync } from 'node:fs';
import { shellWord } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { connect } from '../mcp/agent.js';
import { debuggableChromium } from '../support/chromium.js';
import { inFull } from '../support/full.js';
import { colourAt, redirectTo, startSite } from '../support/web.js';

const blue = '<title>Blue</title><body style="background: #00f; height: 4000px">';

test('an agent gets pages on loopback and those that the operator allows, and no others', async () => {
  using outside = await startSite();
  using widened = await startSite({ '/': blue });
  const [away, allowed] = [outside, widened].map(({ port }) => `http://0.0.0.0:${port}/`) as [string, string];
  using site = await startSite({ '/': `${blue}<img src="${away}">`, '/away': redirectTo(away) });
  await using agent = await connect(['--allow-url', allowed, '--screen', '1280x800']);

  const { text, images } = await agent.call('page', { url: site.url, width: 400, full_page: true });
  expect(text).toMatch(
    /400x40\d\d, viewport 400x800, "Blue"[^]*blocked: .*0\.0\.0\.0[^]*saved whole as .*\/out\/page-/,
  );
  expect(await colourAt(images[0]!, 50, 1500)).toBe('#0000ff');

  const several = await agent.refusal('page', { urls: [allowed, `${site.url}/away`] });
  expect(several).toMatch(/01-0\.0\.0\.0-\d+\.png: \d+ bytes, \d+ ms, 1280x800[^]*failed: .* is not allowed/);
  expect(
    readdirSync(`${agent.dir}/out`, { recursive: true }).filter((name) => String(name).endsWith('.png')),
  ).toHaveLength(2);
  for (const url of [away, `file://${import.meta.filename}`]) {
    expect(await agent.refusal('page', { url })).toContain('is not allowed');
  }
  expect(await agent.refusal('page', { url: site.url, tab: 'a' })).toContain('give url, or urls, or what names a tab');
  await agent.call('start_session', { backend: 'terminal' });
  const steps = [allowed, away].map((url) => ({ tool: 'page', arguments: { url } }));
  expect(await agent.refusal('batch', { steps, observe: 'none' })).toMatch(
    /^1\. [^]*"Blue"[^]*2\. page failed: .* is not allowed/,
  );
  expect(outside.seen.connections).toBe(0);
});

test.each(inFull)("an agent gets the tabs of its session's programs, and of no other, in a batch too", async () => {
  using site = await startSite({ '/': blue });
  const browser = debuggableChromium('--kiosk', site.url).map(shellWord).join(' ');
  await using agent = await connect([], { more: `browser = ${browser}\n` });
  await agent.call('launch', { program: 'browser', observe: 'none', settle_ms: 0 });
  const steps = [{ tool: 'page', arguments: { tab: 'Blue', width: 320, height: 200, timeout_ms: 45_000 } }];
  const { text, images } = await agent.call('batch', { steps, observe: 'none' });
  expect([text, await colourAt(images[0]!, 100, 100)]).toEqual([expect.stringContaining('held at 320x200'), '#0000ff']);

  using stranger = await startSite();
  expect(await agent.refusal('page', { port: stranger.port })).toContain(
    'does not belong to a program of this session',
  );
  const smuggled = [{ tool: 'page', arguments: { url: `http://0.0.0.0:${stranger.port}/` } }];
  expect(await agent.refusal('batch', { steps: smuggled, observe: 'none' })).toContain('is not allowed');
  expect(stranger.seen.connections).toBe(0);
});

test('under --no-network, not even loopback is open to an agent', async () => {
  using site = await startSite();
  await using agent = await connect(['--no-network']);
  expect(await agent.refusal('page', { url: site.url })).toContain('loads no URL without --allow-url');
  expect(site.seen.connections).toBe(0);
});
