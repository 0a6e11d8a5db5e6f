import { displayContract, typingContract } from '../../../test/support/contract/index.js';
import { fullOnly } from '../../../test/support/full.js';
import { withManager } from './start.js';

displayContract(withManager);
typingContract(withManager, ['gtk3', 'gtk4', 'qt', 'xterm', ...fullOnly('chromium')]);
