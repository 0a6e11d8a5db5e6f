import { displayContract, typingContract } from '../../../test/support/contract/index.js';
import { xwayland } from './start.js';

displayContract(xwayland);
typingContract(xwayland, ['gtk3', 'xterm']);
