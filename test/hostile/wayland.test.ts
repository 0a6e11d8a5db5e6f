import { testSituationsOn } from './suite.js';

testSituationsOn('Wayland');
