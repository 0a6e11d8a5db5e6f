import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { escapeMarkup, fileError, printable, ShotboxError, writeWhole } from '@shotbox/core/internal';
import type { Seal } from '../seal.js';

/** The folder that `bundled` or a path stands for. */
export function fontFolder(fonts: string): string {
  if (fonts !== 'bundled') return resolve(fonts);
  return join(dirname(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/package.json')), 'ttf');
}

const fixedRendering = {
  antialias: '<bool>true</bool>',
  hinting: '<bool>true</bool>',
  hintstyle: '<const>hintslight</const>',
  rgba: '<const>none</const>',
};

/** Each generic family: the bundled font for it, and the other names that programs ask for it by. */
const generics = {
  'sans-serif': { bundled: 'DejaVu Sans', spellings: ['sans', 'sans serif', 'system-ui'] },
  serif: { bundled: 'DejaVu Serif', spellings: [] },
  monospace: { bundled: 'DejaVu Sans Mono', spellings: ['mono'] },
};

function configuration(folder: string, cache: string): string {
  const edit = (name: string, mode: string, value: string): string =>
    `<edit name="${name}" mode="${mode}">${value}</edit>`;
  const family = (name: string): string => `<test name="family"><string>${name}</string></test>`;
  const rules = [
    ...Object.entries(generics).flatMap(([generic, { spellings }]) =>
      spellings.map((spelling) => family(spelling) + edit('family', 'assign', `<string>${generic}</string>`)),
    ),
    // A family that is not in the folder gets its sans-serif; a folder with no DejaVu, any fixed-width font as monospace.
    edit('family', 'append_last', '<string>sans-serif</string>'),
    family('monospace') + edit('spacing', 'assign', '<const>mono</const>'),
    ...Object.entries(generics).map(
      ([generic, { bundled }]) => family(generic) + edit('family', 'prepend', `<string>${bundled}</string>`),
    ),
    Object.entries(fixedRendering)
      .map(([name, value]) => edit(name, 'assign', value))
      .join(''),
  ];
  return `<?xml version="1.0"?>
<fontconfig>
<dir>${escapeMarkup(folder)}</dir>
<cachedir>${escapeMarkup(cache)}</cachedir>
${rules.map((rule) => `<match>${rule}</match>`).join('\n')}
</fontconfig>
`;
}

/**
 * Hides the system's fonts and its fontconfig rules from programs started from now on. `fonts` is `bundled`, for
 * DejaVu, or a folder of font files. Resolves to the folder, which a sandbox must leave readable.
 */
export async function useFonts(seal: Seal, fonts: string): Promise<string> {
  const folder = fontFolder(fonts);
  const files = await readdir(folder, { recursive: true }).catch((error: unknown) => {
    throw fileError('read', folder, error).withDetails('fonts are "bundled", or a folder of font files');
  });
  if (!files.some((file) => /\.(ttf|ttc|otf|otc|otb|woff2?|pfb|pcf(\.gz)?|bdf)$/i.test(file))) {
    throw new ShotboxError('bad-input', `there are no fonts in ${printable(folder)}`, {
      details: ['give a folder with .ttf or .otf files in it, or "bundled"'],
    });
  }
  const file = join(seal.scratch, 'settings/fonts.conf');
  await writeWhole(file, configuration(folder, join(seal.home, '.cache/fontconfig')));
  seal.addEnv({ FONTCONFIG_FILE: file });
  return folder;
}
