import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { splitWords } from '../src/shell-words.js';

test.each([
  `a b\t c`,
  `'a b' "c d" e\\ f`,
  `a'b'"c" '' ""`,
  `"a \\" \\\\ \\n \\$" 'a \\'`,
  `a#b '#' # a comment`,
  `~ ~/a '~/a' a/~ "é 😀"`,
])('%s is split as sh splits it', (line) => {
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${line}`], { env: { HOME: '/home/a b' } });
  expect(splitWords(line, '/home/a b')).toEqual(printed.toString().split('\0').slice(0, -1));
});

test('nothing is expanded or obeyed', () => {
  expect(splitWords('a $HOME; `b` | c* > ~/d')).toEqual(['a', '$HOME;', '`b`', '|', 'c*', '>', '~/d']);
});

test.each([
  [`a 'b`, `a ' is not closed`],
  [`a "b\\"`, 'a " is not closed'],
  ['a \\', 'it ends with a lone \\'],
])('%s is refused', (line, message) => {
  expect(() => splitWords(line)).toThrow(message);
});
