// A connection to 0.0.0.0 reaches this machine's loopback, but the name is not a loopback one. So it stands for
// "another host" here, and a guard that leaked would reach only the test's own server.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { redirectTo, startSite } from '../../../test/support/web.js';
import { openGate } from '../src/guard/gate.js';
import { UrlRule } from '../src/guard/url-rule.js';
import { capturePages } from '../src/index.js';

test.each([
  ['http://localhost:3000/', true],
  ['https://app.localhost/', true],
  ['http://127.8.9.1/', true],
  ['http://[::1]:80/', true],
  ['http://2130706433/', true],
  ['https://docs.example/any?thing', true],
  ['https://shop.example/public/a', true],
  ['https://shop.example/public/../admin', false],
  ['http://docs.example/', false],
  ['https://docs.example.other.example/', false],
  ['https://docs.example@other.example/', false],
  ['https://other.example/?https://docs.example', false],
  ['http://127.0.0.1.other.example/', false],
  ['http://localhost@other.example/', false],
  ['http://notlocalhost/', false],
  ['file://localhost/etc/hostname', false],
  ['view-source:http://localhost/', false],
  ['data:text/html,hello', false],
])('the rule on %s is %s', (address, allowed) => {
  expect(new UrlRule(['https://docs\\.example', 'https://shop\\.example/public/.*']).allows(address)).toBe(allowed);
});

test('files are refused, whatever the patterns', async () => {
  await expect(capturePages([`file://${import.meta.filename}`], { allowUrls: ['.*'] })).rejects.toThrow(
    'is not allowed',
  );
  await expect(capturePages([import.meta.filename], { allowUrls: ['.*'] })).rejects.toThrow('is not a URL');
});

test('nothing that a page does reaches a host that is not allowed', async () => {
  using outside = await startSite();
  using allowed = await startSite({ '/open/': '<title>Allowed</title>', '/open/away': redirectTo('/private') });
  const [away, widened] = [`http://0.0.0.0:${outside.port}`, `http://0.0.0.0:${allowed.port}`];
  const script = (text: string) => (response: import('node:http').ServerResponse) =>
    response.writeHead(200, { 'content-type': 'text/javascript' }).end(text);
  const attempts = `Promise.allSettled([fetch('${away}/fetch'), fetch('${widened}/private'),
    new Promise((done) => (new WebSocket('ws://0.0.0.0:${outside.port}/socket').onclose = done))])`;
  using site = await startSite({
    '/redirects': redirectTo(`${away}/redirected`),
    '/leaves': `<script>location = '${away}/left'</script>`,
    '/worker.js': script(`${attempts}.then(postMessage.bind(self, 'tried', []))`),
    '/service.js': script(`oninstall = (event) => event.waitUntil(${attempts})`),
    '/busy': `<link rel="preconnect" href="${away}"><link rel="prefetch" href="${away}/prefetch">
      <img src="${away}/image"><img src="/redirects"><iframe src="${away}/frame"></iframe>
      <script>navigator.sendBeacon('${away}/beacon'); navigator.serviceWorker.register('/service.js');
      window.tried = Promise.all([${attempts}, navigator.serviceWorker.ready,
        new Promise((done) => (new Worker('/worker.js').onmessage = done))])</script>`,
  });

  const urls = [
    ...['/busy', '/redirects', '/leaves'].map((path) => site.url + path),
    `${widened}/open/`,
    `${widened}/open/away`,
  ];
  const options = { allowUrls: [`${widened}/open/.*`], waitFor: 'js:window.tried ?? true' };
  const [busy, redirects, leaves, open, openAway] = await capturePages(urls, options);

  expect(outside.seen).toEqual({ paths: [], connections: 0 });
  expect(allowed.seen.paths.toSorted()).toEqual(['/open/', '/open/away']);
  expect(open?.picture?.title).toBe('Allowed');
  expect(busy?.picture?.waitMet).toBe(true);
  expect(busy?.picture?.errors?.blocked?.first.join()).toContain(`${away}/image`);
  expect([redirects, leaves, openAway].map((result) => [result?.error?.code, result?.error?.headline])).toEqual(
    [`${away}/redirected`, `${away}/left`, `${widened}/private`].map((url) => ['forbidden', `${url} is not allowed`]),
  );
});

test('the gate answers a greeting that comes a byte at a time', async () => {
  using gate = await openGate(() => false);
  const client = connect({ host: '127.0.0.1', port: gate.port, noDelay: true });
  onTestFinished(() => void client.destroy());
  for (const byte of [5, 1, 0]) {
    await new Promise((resolve) => client.write(Buffer.of(byte), resolve));
    // Two turns of the event loop, in which the gate reads what has come.
    await nextTurn().then(() => nextTurn());
  }
  expect(await once(client, 'data')).toEqual([Buffer.of(5, 0)]);
});
