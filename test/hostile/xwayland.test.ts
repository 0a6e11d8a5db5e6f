import { testSituationsOn } from './suite.js';

testSituationsOn('Xwayland');
