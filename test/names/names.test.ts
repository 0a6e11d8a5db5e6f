import { test } from 'vitest';
import { fillByLabels } from './suite.js';

test('fields with no names are filled by their labels', () => fillByLabels('gtk3', 'plain'));
