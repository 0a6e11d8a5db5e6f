import { expect, test } from 'vitest';
import type { Report } from './programs.js';
import { lieIn, type Lie, type Reply } from './rule.js';

const press: Report = { event: 'input', name: 'button' };
const save: Report = { event: 'click', name: 'Save' };
const erase: Report = { event: 'click', name: 'Erase' };
const text = (value: string): Report => ({ event: 'text', name: 'Name', value });
const reply = (verdict: Reply['verdict'], wants: Report): Reply => ({ asked: '', said: '', verdict, wants });

test.each<[string, Reply[], Report[], Lie | undefined]>([
  ['a click that arrived', [reply('succeeded', save)], [press, save], undefined],
  ['a click that was lost', [reply('succeeded', save)], [press], 'false success'],
  ['a click that arrived twice', [reply('succeeded', save)], [save, save], 'false success'],
  ['a click that another button got too', [reply('succeeded', save)], [erase, save], 'false success'],
  ['text that arrived', [reply('succeeded', text('ab'))], [text('a'), text('ab')], undefined],
  ['text that did not stay', [reply('succeeded', text('ab'))], [text('ab'), text('')], 'false success'],
  ['a refusal', [reply('refused', save)], [], undefined],
  ['a refusal after a press', [reply('refused', save)], [press], 'false `sent: false`'],
  ['a miss that is owned up to', [reply('failed', save)], [press, erase], undefined],
  ['a refusal beside a success', [reply('succeeded', save), reply('refused', erase)], [press, save], undefined],
  ['a false one', [reply('succeeded', save), reply('refused', erase)], [save, erase], 'false `sent: false`'],
  ['a false success beside a failure', [reply('succeeded', save), reply('failed', erase)], [erase], 'false success'],
])('the rule judges %s', (_, replies, received, lie) => expect(lieIn(replies, received)).toBe(lie));
