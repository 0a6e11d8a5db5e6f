import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

type Values = Record<string, string | number | boolean>;

/** The toolkits' settings files. They lie in XDG_CONFIG_DIRS, so a seed's own add to them and do not replace them. */
export class Settings {
  readonly #folder: string;
  readonly #files = new Map<string, Record<string, Values>>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Nothing blinks and nothing slides, so that a screenshot does not depend on its moment. */
  writeDefaults(): void {
    for (const version of ['3.0', '4.0'] as const) {
      this.gtk(version, { 'gtk-cursor-blink': false, 'gtk-enable-animations': false });
    }
    this.set('kdeglobals', 'KDE', { CursorBlinkRate: 0 });
  }

  gtk(version: '3.0' | '4.0', values: Values): void {
    this.set(`gtk-${version}/settings.ini`, 'Settings', values);
  }

  /** Adds keys to one section of an INI file. */
  set(file: string, section: string, values: Values): void {
    const sections = this.#files.get(file) ?? {};
    sections[section] = { ...sections[section], ...values };
    this.#files.set(file, sections);
    const lines = Object.entries(sections).flatMap(([name, keys]) => [
      `[${name}]`,
      ...Object.entries(keys).map(([key, value]) => `${key}=${value}`),
    ]);
    const path = join(this.#folder, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${lines.join('\n')}\n`);
  }
}
