import { testSituationsOn } from './suite.js';

testSituationsOn('X11');
