import { expect, test } from 'vitest';
import { findCommand, parseInput, type CommandSpec, type Field } from '../src/internal.js';

const field = (key: string, rest: Partial<Field> = {}): Field => ({ key, kind: 'string', description: '', ...rest });
const spec = (name: string, ...fields: Field[]): CommandSpec => ({ name, summary: '', topic: '', fields });
const command = field('command', { many: true, required: true });
const specs = [
  spec('type', field('text', { required: true }), field('delayMs', { flag: 'delay', kind: 'duration' })),
  spec('pad stick', field('x', { kind: 'number' }), field('pad', { flag: 'pad', kind: 'number' })),
  spec('key', ...['down', 'up'].map((value) => field('state', { flag: value, kind: 'switch', value }))),
  spec(
    'run',
    command,
    field('env', { flag: 'env', kind: 'assignment' }),
    field('wm', { flag: 'no-wm', kind: 'switch', value: false }),
  ),
  spec('shoot', field('out', { required: true }), command, field('wait', { flag: 'wait', many: true })),
];

function parse(line: string) {
  const found = findCommand(specs, line.split(' '));
  return 'spec' in found ? { name: found.spec.name, ...parseInput(found.spec, found.rest) } : found;
}

test.each([
  ['type -- --version', { name: 'type', text: '--version' }],
  ['--session run type hi --delay=50ms', { name: 'type', session: 'run', text: 'hi', delayMs: 50 }],
  ['pad --pad 2 stick -0.5', { name: 'pad stick', pad: 2, x: -0.5 }],
  ['key --down', { name: 'key', state: 'down' }],
  [
    'run --env A=b=c --env D= --no-wm sh --env x',
    { name: 'run', env: { A: 'b=c', D: '' }, wm: false, command: ['sh', '--env', 'x'] },
  ],
  ['run -- git log -- file', { name: 'run', command: ['git', 'log', '--', 'file'] }],
  ['run git log -- file', { name: 'run', command: ['git', 'log', '--', 'file'] }],
  [
    'shoot a.png --wait x --wait y -- app --help',
    { name: 'shoot', out: 'a.png', wait: ['x', 'y'], command: ['app', '--help'] },
  ],
  ['shoot a.png git log -- file', { name: 'shoot', out: 'a.png', command: ['git', 'log', '--', 'file'] }],
  ['shoot a.png git log --', { name: 'shoot', out: 'a.png', command: ['git', 'log', '--'] }],
  ['pad wiggle', { family: 'pad', unknown: 'wiggle' }],
])('%s', (line, input) => {
  expect(parse(line)).toEqual(input);
});

test.each([
  ['type', 'TEXT is missing (usage: shotbox type TEXT [options])'],
  ['type a b', '"b" is one argument too many'],
  ['type a --dealy 1', 'type has no option --dealy: the nearest is --delay'],
  ['type a --delay', '--delay needs a value'],
  ['type a --delay soon', '--delay: "soon" is not a time'],
  ['pad stick left', 'X: "left" is not a number'],
  ['key --down --up', 'give --down or --up, not both'],
  ['run --env A -- x', '"A" is not NAME=VALUE'],
  ['shoot -- app file', 'OUT is missing'],
])('%s is refused', (line, message) => {
  expect(() => parse(line)).toThrow(message);
});
