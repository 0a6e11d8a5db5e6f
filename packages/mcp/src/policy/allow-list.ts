// The programs that the operator lets an agent start.
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { meaningfulLines, printable, quote, readText, ShotboxError, splitWords } from '@shotbox/core/internal';

export interface AllowedProgram {
  name: string;
  /** The command, with `{args}` as a word where an agent may add its own. */
  words: string[];
  /** From `NAME=VALUE` words before the command. */
  env: Record<string, string>;
}

const placeholder = '{args}';

/** Programs start in the session's scratch home, so a relative path is pinned to where the operator meant it. */
function pinned(word: string, folders: readonly string[]): string {
  if (word.startsWith('-') || !/[./]/.test(word)) return word;
  const paths = folders.map((folder) => resolve(folder, word));
  return word.startsWith('/') ? word : (paths.find(existsSync) ?? (/^\.\.?\//.test(word) ? paths[0]! : word));
}

/** Names that look alike are one, whether macOS has split their accents off or a web page has given them its spaces. */
function nameOf(written: string): string {
  return written.normalize().replaceAll(/\s+/g, ' ').trim();
}

function parseLine(line: string, folders: readonly string[]): AllowedProgram {
  const refuse = (why: string): ShotboxError => new ShotboxError('bad-input', why);
  const at = line.indexOf('=');
  const [name, command] = [nameOf(line.slice(0, Math.max(at, 0))), line.slice(at + 1)];
  if (!name) throw refuse('write NAME = COMMAND, such as: editor = mousepad {args}');
  if (!/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.+ -]*$/u.test(name)) {
    throw refuse(`${quote(name)} is not a name: use letters, digits, spaces and . _ + -`);
  }
  if (command.includes('\0')) throw refuse('it has a NUL character');
  const words = splitWords(command, homedir());
  const env: Record<string, string> = {};
  for (let set; (set = /^([A-Za-z_]\w*)=(.*)$/s.exec(words[0] ?? '')); words.shift()) env[set[1]!] = set[2]!;
  if (!words[0] || words[0] === placeholder) throw refuse(`${name} needs a program after the =`);
  if ([...words, ...Object.values(env)].some((word) => word !== placeholder && word.includes(placeholder))) {
    throw refuse(`${placeholder} must be a word of its own; for a script, write: sh -c 'SCRIPT "$@"' sh {args}`);
  }
  const isOnPath = (word: string, index: number): boolean => index === 0 && !word.includes('/');
  return { name, env, words: words.map((word, index) => (isOnPath(word, index) ? word : pinned(word, folders))) };
}

export class AllowList {
  readonly programs: readonly AllowedProgram[];

  constructor(programs: readonly AllowedProgram[] = []) {
    this.programs = programs;
  }

  /** Reads `NAME = COMMAND` lines. A bad one is named by its number. */
  static async read(path: string): Promise<AllowList> {
    const folders = [dirname(resolve(path)), process.cwd()];
    const programs: AllowedProgram[] = [];
    for (const { number, text } of meaningfulLines(await readText(path))) {
      try {
        const program = parseLine(text, folders);
        if (programs.some(({ name }) => name === program.name)) throw new Error(`${program.name} is named twice`);
        programs.push(program);
      } catch (error) {
        throw new ShotboxError('bad-input', `${printable(path)}, line ${number}: ${ShotboxError.from(error).headline}`);
      }
    }
    return new AllowList(programs);
  }

  /** What to start for an agent's request, or a refusal that says what it may ask for. */
  command(name: string, args: readonly string[] = []): { argv: string[]; env: Record<string, string> } {
    const program = this.programs.find((allowed) => allowed.name === nameOf(name));
    if (!program) {
      const details = [`allowed: ${this.summary()}`, 'only the person who runs this server can add to the list'];
      throw new ShotboxError('forbidden', `${quote(name)} is not an allowed program`, { details });
    }
    if (args.length > 0 && !program.words.includes(placeholder)) {
      throw new ShotboxError('forbidden', `${name} is not allowed arguments: leave args out`);
    }
    return { argv: program.words.flatMap((word) => (word === placeholder ? args : word)), env: program.env };
  }

  /** The names, with those that take arguments marked. */
  summary(): string {
    const names = this.programs.map(({ name, words }) => (words.includes(placeholder) ? `${name} (takes args)` : name));
    return names.join(', ') || 'none';
  }
}
