import { displayContract, typingContract } from '../../../test/support/contract/index.js';
import { fullOnly } from '../../../test/support/full.js';
import { wayland } from './start.js';

displayContract(wayland);
typingContract(wayland, ['gtk3', 'gtk4', 'qt', ...fullOnly('chromium')]);
