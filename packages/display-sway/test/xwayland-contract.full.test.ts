import { displayContract } from '../../../test/support/contract/index.js';
import { xwayland } from './start.js';

displayContract(xwayland);
