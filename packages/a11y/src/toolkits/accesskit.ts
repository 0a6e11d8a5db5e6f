// AccessKit, under Slint, egui and others. It knows its screen place only if the toolkit tells it, and has no cache.
import { standard, type Quirks } from '../atspi/quirks.js';

export const accessKit: Quirks = {
  ...standard,
  toolkit: 'accesskit',
  coordinates: 'window',
  hasCache: false,
  hasLiveRegions: false,
  // Its menus are drawn in the window.
  isPopup: undefined,
};
