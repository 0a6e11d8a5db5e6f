// From a line to words, from words to a command's input, and back.
import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { CommandSpec, Field } from '@shotbox/command-line';
import { findCommand, parseInput } from '@shotbox/command-line/internal';
import { shellWord, ShotboxError, splitWords } from '@shotbox/core/internal';
import { exportPlay, exportVitest, readTrace } from '@shotbox/trace';
import { parseWait } from '../../packages/host/src/runners/parse-wait.js';
import { readManifest } from '../../packages/protocol/src/manifest.js';
import { Script } from '../../packages/session/src/play/script.js';
import { junkOf, orRefusal, seeded, textOf } from '../support/properties.js';
import { root } from '../support/scratch.js';

const anyText = junkOf([...' \'"\\$#~`-\n\r\t\x1b\u2028\u00a0', '${A}', '--', '{}']);

describe('shell words', () => {
  const plain = [...'an1é😀#=/.:-'];
  const special = [...' \t$`;|&<>*(){}'];
  const escaped = [...plain, ...special, ...'\'"\\'].map((char) => `\\${char}`);
  const quotings = [
    textOf(plain, 3),
    fc.constantFrom(...escaped),
    textOf([...plain, ...special, '"', '\\'], 5).map((text) => `'${text}'`),
    textOf([...plain, ...escaped, ' ', "'", ';'], 5).map((text) => `"${text}"`),
  ];
  const lineOf = (...pieces: fc.Arbitrary<string>[]) => fc.string({ unit: fc.oneof(...pieces, textOf(' \t', 2)) });
  const env = { HOME: '/home/a b', A: 'é$A', LC_ALL: 'C.UTF-8' };

  /** One shell splits all the lines. */
  function expectAgreement(shell: string, line: fc.Arbitrary<string>, split: (line: string) => string[]) {
    const lines = fc.sample(line, seeded(500));
    const input = lines.map((text) => `printf '%s\\0' start ${text}\necho end-of-line\n`).join('');
    const printed = execFileSync(shell, { input, env, encoding: 'utf8' }).split('end-of-line\n');
    for (const [index, text] of lines.entries()) {
      expect(split(text), text).toEqual(printed[index]!.split('\0').slice(1, -1));
    }
  }

  test('a line is split as sh splits it', () => {
    expectAgreement('/bin/sh', lineOf(...quotings, fc.constantFrom(' ~ ', ' ~/')), (line) =>
      splitWords(line, env.HOME),
    );
  });

  test("a script's variables and $'...' are as in bash", () => {
    const escapes = String.raw`\a \b \e \E \f \n \r \t \v \\ \' \" \? \q \d \x41 \xc3\xa9 \101 \u20ac \U0001F600 \cC`;
    const withEscapes = textOf([...escapes.split(' '), ...'z $"é'], 5).map((text) => `$'${text}'`);
    const line = lineOf(...quotings, withEscapes, fc.constantFrom('${A}', '$A/', '"$A"', '"a${A}b"', '$/'));
    expectAgreement('/bin/bash', line, (text) => splitWords(text, undefined, (name) => env[name as 'A']));
  });

  test('any words come back from their quoted form', () => {
    fc.assert(
      fc.property(fc.array(anyText), (words) => {
        const line = words.map(shellWord).join(' ');
        expect([splitWords(line, '/home'), splitWords(line, '/home', () => 'set')]).toEqual([words, words]);
      }),
      seeded(),
    );
  });

  test('junk is words or a refusal', async () => {
    const junk = junkOf([...' \'"\\$#~{}', "$'", '\\U', 'ffffffff', '\\x', '\\7']);
    const split = async (line: string) => void (await orRefusal(() => splitWords(line, '/home', () => '')));
    await fc.assert(fc.asyncProperty(junk, split), seeded());
  });

  test.each(['', "'", '"', "$'"])('a word of many megabytes may be quoted with %j', (quote) => {
    const word = 'a'.repeat(20_000_000);
    expect(splitWords(quote + word + quote.slice(-1), undefined, () => '')[0] === word).toBe(true);
  });
});

describe('the command line', () => {
  const { operations } = readManifest();

  /** A word for the field, and the value that it stands for. */
  function wordFor({ kind }: Field): fc.Arbitrary<[word: string, value: unknown]> {
    if (kind === 'number') return fc.integer().map((number) => [String(number / 4), number / 4]);
    if (kind === 'duration') return fc.nat(1e6).map((ms) => [`${ms}ms`, ms]);
    return anyText.map((text) => (kind === 'assignment' ? [`A=${text}`, { A: text }] : [text, text]));
  }

  /** The words that give a field, and the input that they make. */
  function use(field: Field) {
    const { key, flag, kind, many } = field;
    return fc.tuple(wordFor(field), fc.boolean()).map(([[word, value], joined]) => {
      if (kind === 'switch') return { words: [`--${flag}`], input: { [key]: field.value ?? true } };
      const words = flag ? (joined ? [`--${flag}=${word}`] : [`--${flag}`, word]) : [word];
      return { words, input: { [key]: many && kind !== 'assignment' ? [value] : value } };
    });
  }

  function anyCall(spec: CommandSpec) {
    const flags = spec.fields.filter(
      ({ flag, key }, index, all) => flag && all.findIndex((other) => other.key === key) === index,
    );
    const options = fc
      .shuffledSubarray(flags.filter(({ required }) => !required))
      .chain((some) => fc.tuple(...[...some, ...flags.filter(({ required }) => required)].map(use)));
    const operands = fc.tuple(...spec.fields.filter(({ flag }) => !flag).map(use));
    return fc.tuple(options, operands).map(([before, after]) => ({
      words: [
        ...spec.name.split(' '),
        ...before.flatMap(({ words }) => words),
        '--',
        ...after.flatMap(({ words }) => words),
      ],
      name: spec.name,
      input: Object.assign({}, ...[...before, ...after].map(({ input }) => input)) as object,
    }));
  }
  const call = fc.constantFrom(...operations).chain(anyCall);

  test('every operation gets the values that were given, with its options in any order', () => {
    fc.assert(
      fc.property(call, ({ words, name, input }) => {
        const found = findCommand(operations, words);
        expect('spec' in found && [found.spec.name, parseInput(found.spec, found.rest)]).toEqual([name, input]);
      }),
      seeded(),
    );
  });

  test('any call that a trace holds comes back from its exported script, and any text from its test', async () => {
    const run = await readTrace(`${root}packages/trace/test/fixtures/version-1`);
    const [step] = run.steps;
    const runOf = (name: string, input: object, words: string[]) => ({
      ...run,
      steps: [
        { ...step!, after: undefined, outcome: { ...step!.outcome!, replay: [{ name, input: { ...input }, words }] } },
      ],
    });
    fc.assert(
      fc.property(call, anyText, anyText, ({ words, name, input }, before, after) => {
        const script = new Script('job.play', exportPlay(runOf(name, input, words)), operations);
        expect(script.lines).toHaveLength(2);
        const parsed = script.parse(script.lines[1]!, () => undefined);
        expect([parsed.spec.name, parsed.input]).toEqual([name, input]);

        const text = before + run.home + after;
        const argument = /keyboard\.type\((.*)\);/.exec(exportVitest(runOf('type', { text }, [])))![1]!;
        expect(runInNewContext(argument, { session: run })).toBe(text);
      }),
      seeded(100),
    );
  });

  test('junk in a script is a command, or a refusal that names its line', async () => {
    const junkLine = fc.constantFrom(...operations).chain(({ name, fields }) => {
      const flags = fields.map(({ flag = 'json' }) => ` --${flag}`);
      return junkOf([...flags, ' ', ' --', ' -', ' 1', '=', "'", '$'], 6).map((rest) => `${name} ${rest}`);
    });
    const parses = fc.asyncProperty(fc.array(fc.oneof(junkLine, anyText), { maxLength: 3 }), async (lines) => {
      const script = new Script('job.play', lines.join('\n'), operations);
      for (const line of script.lines) {
        const outcome = await orRefusal(() => script.at(line, () => script.parse(line, () => undefined)));
        const isRefusal = outcome instanceof ShotboxError;
        expect(isRefusal ? outcome.headline : outcome.spec.name).toMatch(
          isRefusal ? `job.play, line ${line.number}: ` : /^\w/,
        );
      }
    });
    await fc.assert(parses, seeded());
  });

  test('--wait takes all that follows its first colon, and junk is a wait or a refusal', async () => {
    const junk = junkOf(['window', 'stable', 'port', 'exit', 'idle', ':', '1'], 3);
    const parses = fc.asyncProperty(anyText, junk, async (text, other) => {
      expect(Object.values(parseWait(`text:a:${text}`, undefined).input)).toContain(`a:${text}`);
      const outcome = await orRefusal(() => parseWait(other, undefined));
      return outcome instanceof ShotboxError || outcome.name === `wait ${other.split(':')[0]}`;
    });
    await fc.assert(parses, seeded(50));
  });
});
