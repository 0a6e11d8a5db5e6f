import { expect, test } from 'vitest';
import { fillByLabels, filled } from './suite.js';

test('fields with no names are filled by their labels', async () => {
  expect(await fillByLabels('gtk3', 'plain')).toEqual(filled);
});
