import { displayContract, typingContract } from '../../../test/support/contract/index.js';
import { wayland } from './start.js';

displayContract(wayland);
typingContract(wayland, ['gtk3', 'gtk4', 'qt', 'chromium']);
