import { standard, type Quirks } from '../atspi/quirks.js';
import { accessKit } from './accesskit.js';
import { librariesOf } from './bridges.js';
import { chromium } from './chromium.js';
import { gecko } from './gecko.js';
import { gtk2 } from './gtk2.js';
import { gtk3 } from './gtk3.js';
import { earlyGtk4 } from './gtk4-early.js';
import { gtk4 } from './gtk4.js';
import { java } from './java.js';
import { libreOffice } from './libreoffice.js';
import { qt } from './qt.js';

/** LibreOffice's toolkit, VCL, calls itself GTK when it draws through that. */
const usesVcl = (pid: number): boolean => librariesOf(pid).includes('/libvclplug_');

/** From the `ToolkitName` and `Version` of a program's Application interface. */
export function quirksFor(toolkit: string, version: string, pid: number): Quirks {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (/^(?:gtk|gail)$/i.test(toolkit)) {
    if (major < 4) return usesVcl(pid) ? libreOffice() : major === 2 ? gtk2 : gtk3;
    return major === 4 && minor < 10 ? earlyGtk4 : gtk4;
  }
  if (/^qt$/i.test(toolkit)) return qt;
  if (/^chrom/i.test(toolkit)) return chromium;
  if (/^gecko$/i.test(toolkit)) return gecko;
  if (/^j2se/i.test(toolkit)) return java;
  // AccessKit lets the toolkit above it give its own name.
  return /^(?:accesskit|slint|egui|bevy|xilem|masonry)/i.test(toolkit) ? accessKit : standard;
}
