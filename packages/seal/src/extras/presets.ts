// The display presets. Toolkits look for them in different places, so each is written to all of those.
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Deadline, ShotboxError, type Tool } from '@shotbox/core/internal';
import type { Seal } from '../seal.js';
import { runTool } from './run-tool.js';

export interface Presets {
  dark?: boolean;
  highContrast?: boolean;
  /** How many times its usual size text is, from 0.5 to 3. */
  textScale?: number;
}

/** What the desktop's own setting allows. */
export const textScales = { least: 0.5, most: 3 } as const;

export const schemaCompiler: Tool = {
  name: 'glib-compile-schemas',
  debianPackage: 'libglib2.0-bin',
  alsoIn: ['/usr/lib/x86_64-linux-gnu/glib-2.0', '/usr/lib/aarch64-linux-gnu/glib-2.0'],
};

const systemSchemas = '/usr/share/glib-2.0/schemas';

/** GTK 3 has a theme of its own for dark high contrast. GTK 4 makes it a variant, and knows this name only lately. */
function contrastTheme(dark: boolean | undefined): string {
  return dark ? 'HighContrastInverse' : 'HighContrast';
}

function setGtk(seal: Seal, { dark, highContrast, textScale }: Presets): void {
  for (const version of ['3.0', '4.0'] as const) {
    if (dark) seal.settings.gtk(version, { 'gtk-application-prefer-dark-theme': true });
    if (highContrast) seal.settings.gtk(version, { 'gtk-theme-name': contrastTheme(dark && version === '3.0') });
  }
  if (textScale) {
    // On Wayland a current GTK 4 asks only a portal, which a seal lacks, and then its own file, in 1024ths of a DPI.
    seal.settings.gtk('4.0', { 'gtk-xft-dpi': Math.round(96 * 1024 * textScale) });
    // On X11 the Xft.dpi resource wins over GTK's own file, even when it is only the default. Xlib reads this for it.
    const resources = join(seal.scratch, 'settings/x-resources');
    writeFileSync(resources, `Xft.dpi: ${96 * textScale}\n`);
    seal.addEnv({ XENVIRONMENT: resources });
  }
  if (dark) seal.addEnv({ ADW_DEBUG_COLOR_SCHEME: 'prefer-dark' });
  if (highContrast) seal.addEnv({ ADW_DEBUG_HIGH_CONTRAST: '1' });
}

/** Qt reads its palette from kdeglobals, under the platform theme that the seal gives it. */
function setQt(seal: Seal, { dark, textScale }: Presets): void {
  if (textScale) seal.addEnv({ QT_FONT_DPI: String(Math.round(96 * textScale)) });
  if (!dark) return;
  const backgrounds = { Window: '48,48,48', View: '32,32,32', Button: '64,64,64', Selection: '28,92,168' };
  for (const [part, BackgroundNormal] of Object.entries(backgrounds)) {
    seal.settings.set('kdeglobals', `Colors:${part}`, { BackgroundNormal, ForegroundNormal: '245,245,245' });
  }
  seal.settings.set('kdeglobals', 'Colors:View', { BackgroundAlternate: '40,40,40', ForegroundLink: '130,180,255' });
}

/**
 * On Wayland, GTK takes these from GSettings and not from its own file. Changing the schemas' defaults works under
 * every GSettings back end, and leaves a seed's own settings alone. With no presets it only disables GTK's animations,
 * which an earlier call has done already.
 */
export async function setDesktopDefaults(seal: Seal, presets: Presets, deadline: Deadline): Promise<void> {
  if (!existsSync(join(systemSchemas, 'org.gnome.desktop.interface.gschema.xml'))) return;
  const dataDir = join(seal.scratch, 'settings/presets');
  const schemas = join(dataDir, 'glib-2.0/schemas');
  if (existsSync(schemas) && Object.keys(presets).length === 0) return;
  mkdirSync(schemas, { recursive: true });
  const needed = /^org\.gnome\.desktop\.(enums|(a11y\.)?interface\.gschema)\.xml$|\.override$/;
  for (const file of readdirSync(systemSchemas)) {
    if (needed.test(file)) symlinkSync(join(systemSchemas, file), join(schemas, file));
  }
  const overrides = [
    '[org.gnome.desktop.interface]',
    'cursor-blink=false',
    'enable-animations=false',
    presets.dark && "color-scheme='prefer-dark'",
    presets.highContrast && `gtk-theme='${contrastTheme(presets.dark)}'`,
    presets.textScale && `text-scaling-factor=${presets.textScale}`,
    '[org.gnome.desktop.a11y.interface]',
    presets.highContrast && 'high-contrast=true',
  ];
  // Of several overrides, the one whose name sorts last wins.
  writeFileSync(join(schemas, 'zz-shotbox.gschema.override'), `${overrides.filter(Boolean).join('\n')}\n`);
  await runTool(seal, schemaCompiler, [schemas], deadline);
  seal.addEnv({ XDG_DATA_DIRS: `${dataDir}:${seal.env.XDG_DATA_DIRS}` });
}

/** Gives programs started from now on a dark or high-contrast style, or larger text. With none set, it does nothing. */
export async function applyPresets(seal: Seal, presets: Presets, deadline = new Deadline()): Promise<void> {
  const { dark, highContrast, textScale } = presets;
  if (textScale !== undefined && !(textScale >= textScales.least && textScale <= textScales.most)) {
    const range = `from ${textScales.least} to ${textScales.most}`;
    throw new ShotboxError('bad-input', `${textScale} is not a text scale: give a number ${range}, such as 1.25`);
  }
  if (!dark && !highContrast && textScale === undefined) return;
  setGtk(seal, presets);
  setQt(seal, presets);
  await setDesktopDefaults(seal, presets, deadline);
}
