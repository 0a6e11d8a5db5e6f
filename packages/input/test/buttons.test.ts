import { expect, test } from 'vitest';
import { parseButton } from '../src/buttons.js';

test.each([3, '3', '03', '+3', '3.0', 'right', 'Right'])('%j is the right button', (button) => {
  expect(parseButton(button)).toBe(3);
});

test.each([0, '10', '2.5', '', 'third'])('%j is no button', (button) => {
  expect(() => parseButton(button)).toThrow(/button/);
});
