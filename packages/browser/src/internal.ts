export { chromiumProblem } from './chromium/find.js';
export { quietFlags } from './chromium/flags.js';
export { pictureNames } from './pictures/address.js';
export { describePicture } from './pictures/describe.js';
export { Tabs, type TabOptions, type TabPicture } from './tabs/tabs.js';
