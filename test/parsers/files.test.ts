// The files that people write or keep: allow lists, schemes, traces and fonts.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeText, meaningfulLines, shellWord, ShotboxError } from '@shotbox/core/internal';
import { exportPlay, exportVitest, readTrace } from '@shotbox/trace';
import { TraceReader } from '@shotbox/trace/internal';
import { AllowList } from '../../packages/mcp/src/policy/allow-list.js';
import { readFontFile } from '../../packages/term/src/render/font-file.js';
import { parseScheme } from '../../packages/term/src/scheme.js';
import { tracePage } from '../../packages/viewer/src/trace-page.js';
import { cut, junkOf, orRefusal, seeded, textOf } from '../support/properties.js';
import { root, tempDir } from '../support/scratch.js';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');
const encodings = [
  (text: string) => Buffer.from(text),
  (text: string) => Buffer.from(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`),
  (text: string) => utf16(`\ufeff${text}`).swap16(),
];

/** A way to save lines: any encoding and line end, with stray blanks, empty lines and comments. */
const anySaving = fc
  .tuple(
    fc.constantFrom(...encodings),
    fc.constantFrom('\n', '\r\n', '\r'),
    textOf(' \t', 2),
    fc.constantFrom('', "# Zoë's"),
  )
  .map(
    ([encode, end, gap, filler]) =>
      (lines: readonly string[]) =>
        encode(lines.flatMap((line) => [gap + filler, gap + line + gap]).join(end)),
  );

describe('text', () => {
  test('lines are the same however they were saved', () => {
    const line = fc.string({ unit: 'grapheme' }).map((text) => `<${text}>`);
    fc.assert(
      fc.property(fc.array(line), anySaving, (lines, save) => {
        expect(meaningfulLines(decodeText(save(lines), 'f')).map(({ text }) => text)).toEqual(lines);
      }),
      seeded(),
    );
  });

  test('Latin-1 is refused, with its line', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom('a\n', 'b\r\n', 'c\r')), (lines) => {
        const bytes = Buffer.from(`${lines.join('')}café au lait`, 'latin1');
        expect(() => decodeText(bytes, 'f')).toThrow(`f, line ${lines.length + 1}: not UTF-8 or UTF-16`);
      }),
      seeded(50),
    );
  });

  test('UTF-32 is refused, and not read as UTF-16 with NULs in it', () => {
    for (const text of ['\ufeffkey a', 'key a']) {
      const bytes = Buffer.from(Uint32Array.from(text, (char) => char.charCodeAt(0)).buffer);
      for (const saved of [bytes, Buffer.from(bytes).swap32()])
        expect(() => decodeText(saved, 'f')).toThrow('save it as UTF-8');
    }
  });
});

describe('allow lists', () => {
  async function read(dir: string, content: Buffer | string) {
    writeFileSync(join(dir, 'allow'), content);
    return AllowList.read(join(dir, 'allow'));
  }

  test('any programs come back, however the file was saved', async () => {
    const dir = tempDir();
    const name = fc.array(fc.constantFrom('calc', 'café', 'संपादक', '한글', 'g++'), { minLength: 1, maxLength: 2 });
    const word = textOf(' \'"\\$#~=;é😀a');
    const program = fc.record({
      name: name.map((parts) => parts.join(' ')),
      mode: word,
      args: fc.array(word, { maxLength: 3 }),
    });
    const programs = fc.uniqueArray(program, { selector: (each) => each.name, maxLength: 4 });
    const spelling = fc.constantFrom(
      String,
      (text: string) => text.normalize('NFD'),
      (text: string) => text.replace(' ', '\u00a0'),
    );
    const comesBack = fc.asyncProperty(programs, anySaving, spelling, async (all, save, spell) => {
      const lines = all.map(
        (each) => `${spell(each.name)} = MODE=${shellWord(each.mode)} app ${each.args.map(shellWord).join(' ')} {args}`,
      );
      const list = await read(dir, save(lines));
      expect(list.programs.map((each) => each.name)).toEqual(all.map((each) => each.name));
      for (const each of all) {
        expect(list.command(spell(each.name), ['more'])).toEqual({
          argv: ['app', ...each.args, 'more'],
          env: { MODE: each.mode },
        });
      }
    });
    await fc.assert(comesBack, seeded(100));
  });

  test('junk is a list of programs, or a refusal that names its line', async () => {
    const dir = tempDir();
    const junk = junkOf(['a = ', 'b', '=', ' ', '\n', '{args}', '"', "'", '\\', './', '\0', 'A=']);
    const isSound = fc.asyncProperty(junk, async (text) => {
      const list = await orRefusal(() => read(dir, text));
      if (list instanceof ShotboxError) return /allow, line \d+: \P{Cc}+$/u.test(list.headline);
      return list.programs.every(
        ({ name }) => list.command(name).argv[0] && !list.command(name).argv.join().includes('\0'),
      );
    });
    await fc.assert(isSound, seeded());
  });
});

describe('schemes', () => {
  const hex = (value: number) => value.toString(16).padStart(6, '0');
  const spellings = [
    (value: number) => `#${hex(value)}`,
    (value: number) => ` #${hex(value).toUpperCase().replaceAll(/../g, '$&$&')} `,
    (value: number) => `rgb(${[...Buffer.from(hex(value), 'hex')].join(', ')})`,
  ];
  const colour = fc.nat(0xffffff);
  const scheme = fc.record({
    foreground: colour,
    background: colour,
    cursor: colour,
    palette: fc.array(colour, { minLength: 16, maxLength: 16 }),
  });

  test("any colours come back, in our form or Tilix's, however the file was saved", () => {
    fc.assert(
      fc.property(scheme, fc.constantFrom(...spellings), anySaving, (wanted, spell, save) => {
        const [foreground, background, cursor] = [wanted.foreground, wanted.background, wanted.cursor].map(spell);
        const palette = wanted.palette.map(spell);
        const tilix = {
          name: '#c0ffee',
          'foreground-color': foreground,
          'background-color': background,
          'cursor-background-color': cursor,
          'highlight-foreground-color': '#fff',
          'badge-color': '#fff',
          'use-theme-colors': false,
        };
        for (const fields of [{ foreground, background, cursor }, tilix]) {
          const lines = JSON.stringify({ ...fields, palette }, undefined, 1).split('\n');
          expect(parseScheme(decodeText(save(lines), 'f'), 'f')).toEqual(wanted);
        }
      }),
      seeded(100),
    );
  });

  test('junk is colours, or a refusal that names the file', async () => {
    const value = fc.oneof(junkOf(['#', 'fff', 'rgb(1,2,', '300)', '3)'], 3), fc.jsonValue({ maxDepth: 1 }));
    const key = fc.constantFrom('foreground', 'background-color', 'cursor', 'palette', 'other', '__proto__');
    const json = fc.dictionary(key, fc.oneof(value, fc.array(value, { minLength: 16, maxLength: 16 })), { maxKeys: 2 });
    const isSound = fc.asyncProperty(
      fc.oneof(
        json.map((fields) => JSON.stringify(fields)),
        junkOf('{}[]":,#\n'),
      ),
      async (text) => {
        const read = await orRefusal(() => parseScheme(text, 'f'));
        if (read instanceof ShotboxError) return /^f(, line \d+)?: \P{Cc}+$/u.test(read.headline);
        return [read.foreground, read.background, read.cursor ?? 0, ...read.palette].every(
          (each) => each === (each & 0xffffff),
        );
      },
    );
    await fc.assert(isSound, seeded());
  });

  test.each([
    ['"backgrond": "#fff"', 'line 2: a scheme has no "backgrond": the nearest is background'],
    ['"Cursor": "#fff"', 'line 2: a scheme has no "Cursor": the nearest is cursor'],
    ['"pallete": ["#fff"]', 'line 2: a scheme has no "pallete": the nearest is palette'],
    ['"cursor": "red"', 'line 2: cursor is "red", not a colour'],
  ])('the colour in %s is not silently lost', (field, message) => {
    for (const end of ['\n', '\r'])
      expect(() => parseScheme(`{"foreground": "#000",${end}${field}}`, 'f')).toThrow(message);
  });
});

describe('traces', () => {
  const fixture = `${root}packages/trace/test/fixtures/version-1`;
  const journal = readFileSync(`${fixture}/trace.jsonl`);

  test('a journal that is read as it grows, in any steps, ends as one that is read whole', async () => {
    const dir = tempDir();
    const whole = { ...(await readTrace(fixture)), dir };
    const steps = fc.array(fc.integer({ min: 100, max: 3000 }), { minLength: 1 });
    const grows = fc.asyncProperty(steps, async (lengths) => {
      writeFileSync(`${dir}/trace.jsonl`, '');
      const reader = new TraceReader(dir);
      for (const chunk of cut(journal, lengths)) {
        appendFileSync(`${dir}/trace.jsonl`, chunk);
        await orRefusal(() => reader.read());
      }
      expect(await reader.read()).toEqual([whole]);
    });
    await fc.assert(grows, seeded(20));
  });

  /** The way to every value within this one. */
  function pathsIn(value: unknown): string[][] {
    if (typeof value !== 'object' || value === null) return [];
    return Object.entries(value).flatMap(([key, item]) => [[key], ...pathsIn(item).map((path) => [key, ...path])]);
  }

  test('with any value changed or missing, it is still shown and exported, or refused by its line', async () => {
    const dir = tempDir();
    cpSync(fixture, dir, { recursive: true });
    const parse = () =>
      journal
        .toString()
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line) as unknown);
    const place = fc.constantFrom(...pathsIn(parse()).filter(({ length }) => length > 1));
    const value = fc.constantFrom(undefined, null, 1, '', 'constructor', true, [], [null], {}, { variable: 1 });
    const survives = fc.asyncProperty(place, value, async (path, junk) => {
      const lines = parse();
      const holder = path.slice(0, -1).reduce<unknown>((outer, key) => Reflect.get(outer as object, key), lines);
      Reflect.set(holder as object, path.at(-1)!, junk);
      writeFileSync(`${dir}/trace.jsonl`, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
      const run = await orRefusal(() => readTrace(dir));
      if (run instanceof ShotboxError) {
        return new RegExp(`line ${Number(path[0]) + 1}: its "${path[1]}"|no session`).test(run.headline);
      }
      await orRefusal(() => tracePage(run));
      return !/\[object Object\]|\[native code\]/.test(exportPlay(run) + exportVitest(run));
    });
    await fc.assert(survives, seeded(100));
  });
});

describe('fonts', () => {
  const bundled = (name: string) => createRequire(import.meta.url).resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`);

  test.each(['DejaVuSansMono-Bold', 'DejaVuSerif'])(
    '%s has the family and characters that fontconfig finds',
    (name) => {
      const [family, charset] = execFileSync('fc-query', ['-f', '%{family[0]}\n%{charset}', bundled(name)])
        .toString()
        .split('\n');
      const ranges = charset!.split(' ').map((range) => range.split('-').map((code) => parseInt(code, 16)));
      const font = readFontFile(bundled(name))!;
      expect(font.family).toBe(family);
      const code = fc.oneof(
        fc.integer({ min: 0x20, max: 0x2fff }),
        fc.integer({ min: 0x1d400, max: 0x1d7ff }),
        fc.integer({ min: 0x20, max: 0x10ffff }),
      );
      const agrees = (each: number) =>
        font.has(each) === ranges.some((range) => each >= range[0]! && each <= range.at(-1)!);
      fc.assert(fc.property(code, agrees), seeded(1000));
    },
  );

  test('a damaged one is a font or is not, and never an error', () => {
    const [path, original] = [join(tempDir(), 'font.ttf'), readFileSync(bundled('DejaVuSansMono-Oblique'))];
    const tables = ['cmap', 'head', 'hhea', 'name'].map((tag) => original.readUInt32BE(original.indexOf(tag) + 8));
    const damage = fc.array(fc.tuple(fc.constantFrom(0, 64, 128, ...tables), fc.nat(63), fc.nat(255)));
    fc.assert(
      fc.property(damage, fc.nat(0x10ffff), (changes, code) => {
        const bytes = Buffer.from(original);
        for (const [table, at, byte] of changes) bytes[table + at] = byte;
        writeFileSync(path, bytes);
        expect([undefined, true, false]).toContain(readFontFile(path)?.has(code));
      }),
      seeded(50),
    );
  });
});
