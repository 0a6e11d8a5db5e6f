import { join } from 'node:path';
import { writeWhole } from '@shotbox/core/internal';

/** In characters, each of which may take four of a file name's 255 bytes. */
const maxNameLength = 50;

/** The screenshots of one run. A model chooses their names, and so a name is never trusted as a path. */
export class ScreenshotFolder {
  readonly paths: string[] = [];
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
  }

  async save(png: Uint8Array, wanted = ''): Promise<string> {
    const words = wanted.replace(/\.png$/i, '').match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
    const name = [...words.join('-')].slice(0, maxNameLength).join('') || `picture-${this.paths.length + 1}`;
    let path = join(this.#folder, `${name}.png`);
    for (let count = 2; this.paths.includes(path); count++) path = join(this.#folder, `${name}-${count}.png`);
    await writeWhole(path, png);
    this.paths.push(path);
    return path;
  }
}
