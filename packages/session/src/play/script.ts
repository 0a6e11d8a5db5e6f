// A script is commands, one a line, as typed after `shotbox`.
import { findCommand, noSuchCommand, parseInput, type CommandSpec, type Input } from '@shotbox/command-line/internal';
import { meaningfulLines, printable, ShotboxError, splitWords } from '@shotbox/core/internal';

export interface ScriptLine {
  number: number;
  text: string;
}

export class Script<Spec extends CommandSpec> {
  readonly lines: readonly ScriptLine[];
  readonly #name: string;
  readonly #specs: readonly Spec[];

  constructor(name: string, text: string, specs: readonly Spec[]) {
    this.#name = name;
    this.#specs = specs;
    this.lines = meaningfulLines(text);
  }

  /** A line's command and input. `own` has the variables that the session gives; the rest are the environment's. */
  parse({ text }: ScriptLine, own: (name: string) => string | undefined): { spec: Spec; input: Input } {
    const expand = (name: string): string => {
      const value = own(name) ?? process.env[name];
      if (value !== undefined) return value;
      throw new ShotboxError('bad-input', `the variable ${name} is not set: set it, or put the $ in single quotes`);
    };
    const words = splitWords(text, own('HOME'), expand);
    const found = findCommand(this.#specs, words[0] === 'shotbox' ? words.slice(1) : words);
    if (!('spec' in found)) throw noSuchCommand(this.#specs, found.family, found.unknown);
    const input = parseInput(found.spec, found.rest);
    if (input.help) throw new ShotboxError('bad-input', '--help is not for a script');
    return { spec: found.spec, input };
  }

  /** Runs `work`, and has its failure name the line. The line is shown as written, so no variable's value is. */
  async at<T>({ number, text }: ScriptLine, work: () => T | Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (thrown) {
      const { code, headline, details, cause, sent } = ShotboxError.from(thrown);
      const where = `${printable(this.#name)}, line ${number}`;
      throw new ShotboxError(code, `${where}: ${headline}`, {
        details: [`the line: ${printable(text.slice(0, 300))}`, ...details],
        cause,
        sent,
      });
    }
  }
}
