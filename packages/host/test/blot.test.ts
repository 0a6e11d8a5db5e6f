import { expect, test } from 'vitest';
import { blotQuoted } from '../src/tracing/blot.js';
import { Secrets } from '../src/tracing/secrets.js';

function knowing(secret: string) {
  const secrets = new Secrets();
  secrets.hide(secret);
  return secrets;
}

test.each([
  ['whole', 'a hunter2secret b', 'a •••• b'],
  ['wrapped', 'got hunt\ner2secre\nt ok', 'got ••••\n••••\n•••• ok'],
  ['wrapped in a pane', '│got hunter2│\n│secret     │', '│got ••••\n••••     │'],
  ['wrapped by readline', 'hunter2 \rsecret', '••••\r••••'],
  ['redrawn', 'hunter\x1b[2;1H\x1b[1m2secret!', '••••!'],
  ['partly scrolled away', '2secret\n$', '••••\n$'],
  ['partly scrolled away, for a model', 'Typed.\n```\n2secret\n$\n```', 'Typed.\n```\n••••\n$\n```'],
  ['quoted by the row', '"ter2secr" is shown', '"••••" is shown'],
  ['not there', 'the hunter has a secret', 'the hunter has a secret'],
])('a secret that is %s', (_, text, scrubbed) => {
  expect(knowing('hunter2secret').scrub(text)).toBe(scrubbed);
});

test('a secret is found as a message quotes it', () => {
  expect(knowing('a"b\\c d').scrub({ text: String.raw`holds "a\"b\\c d"` })).toEqual({ text: 'holds "••••"' });
});

test('output is held back from where a secret may begin', () => {
  const secrets = knowing('hunter2h');
  expect(['ok\n', 'got hun\r\nte', 'got hunter2h'].map((text) => secrets.unfinishedFrom(text))).toEqual([3, 4, 12]);
});

test('an error quotes neither a short text nor a part of one', () => {
  expect(blotQuoted('entry "PIN" holds "12", not "123"', '123')).toBe('entry "PIN" holds "••••", not "••••"');
});
