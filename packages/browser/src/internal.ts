export { quietFlags } from './chromium/flags.js';
export { describePicture } from './pictures/describe.js';
export { Tabs, type TabOptions, type TabPicture } from './tabs/tabs.js';
