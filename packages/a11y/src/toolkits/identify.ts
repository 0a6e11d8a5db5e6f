import { accessKit } from './accesskit.js';
import { chromium } from './chromium.js';
import { gtk3 } from './gtk3.js';
import { gtk4 } from './gtk4.js';
import { earlyGtk4 } from './gtk4-early.js';
import { qt } from './qt.js';
import { standard, type Quirks } from './quirks.js';

/** From the `ToolkitName` and `Version` of a program's Application interface. */
export function quirksFor(toolkit: string, version: string): Quirks {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (/^(?:gtk|gail)$/i.test(toolkit)) {
    if (major < 4) return gtk3;
    return major === 4 && minor < 10 ? earlyGtk4 : gtk4;
  }
  if (/^qt$/i.test(toolkit)) return qt;
  if (/^chrom/i.test(toolkit)) return chromium;
  // AccessKit lets the toolkit above it give its own name.
  return /^(?:accesskit|slint|egui|bevy|xilem|masonry)/i.test(toolkit) ? accessKit : standard;
}
