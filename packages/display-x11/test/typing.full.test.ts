import { typingContract } from '../../../test/support/contract/index.js';
import { withManager } from './start.js';

typingContract(withManager, ['gtk3', 'gtk4', 'qt', 'xterm', 'chromium'], 2000);
