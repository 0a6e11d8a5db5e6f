import { describe } from 'vitest';
import { typingContract } from '../../../test/support/contract/index.js';
import { wayland, xwayland } from './start.js';

describe('Wayland', () => {
  typingContract(wayland, ['gtk3', 'gtk4', 'qt', 'chromium'], 2000);
});

describe('Xwayland', () => {
  typingContract(xwayland, ['gtk3', 'gtk4', 'qt', 'xterm', 'chromium'], 2000);
});
