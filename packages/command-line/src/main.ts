import { nearest, quote, ShotboxError } from '@shotbox/core/internal';
import { commandHelp, commandList, placeholderOf } from './help.js';
import { printError, printOutcome, write } from './output.js';
import { findCommand, parseInput } from './parse.js';
import type { Command, CommandSpec } from './spec.js';

export interface CommandLine {
  /** Those that must start quickly. */
  commands: readonly Command[];
  /** All of them, loaded only when the command is not among the first. */
  allCommands?: () => Promise<readonly Command[]>;
  version: string;
  /** The whole of `--help`, given the list of commands. */
  help: (list: string) => string;
}

/** The error for words that name no command. */
export function noSuchCommand(
  commands: readonly CommandSpec[],
  family: string | undefined,
  unknown: string | undefined,
): ShotboxError {
  const names = commands.map(({ name }) => name);
  if (family) {
    const kinds = names.flatMap((name) => (name.startsWith(`${family} `) ? name.slice(family.length + 1) : []));
    return new ShotboxError(
      'bad-input',
      `${family} takes one of ${kinds.join(', ')}${unknown ? `, not ${quote(unknown)}` : ''}`,
    );
  }
  if (unknown === undefined) return new ShotboxError('bad-input', 'no command was given: see shotbox --help');
  const [closest] = nearest(unknown, names, 1);
  return new ShotboxError(
    'bad-input',
    `there is no command ${quote(unknown)}: the nearest is ${closest}; see shotbox --help`,
  );
}

/** A schema knows a field by its key, and whoever typed the command knows it by its flag. */
function withFlagNames(error: ShotboxError, { fields }: CommandSpec): ShotboxError {
  if (error.code !== 'bad-input') return error;
  const headline = error.headline.replaceAll(/(?<=[:;] )(\w+)(?:\.\d+)?(?=: expected)/g, (whole, key: string) => {
    const field = fields.find((candidate) => candidate.key === key);
    return field ? (field.flag ? `--${field.flag}` : placeholderOf(field)) : whole;
  });
  return new ShotboxError(error.code, headline, error);
}

function say(text: string): 0 {
  write(1, `${text}\n`);
  return 0;
}

/** Runs the command that `argv` names, prints the result, and returns the exit status. It never throws. */
export async function runCommandLine(line: CommandLine, argv: readonly string[]): Promise<number> {
  const words = argv[0] === 'help' ? [...argv.slice(1), '--help'] : argv;
  let command: Command | undefined;
  // Until the words have been parsed, which may be what fails.
  let json = words.slice(0, words.includes('--') ? words.indexOf('--') : undefined).includes('--json');
  try {
    if (words[0] === '--version' || words[0] === '-V') return say(line.version);
    let commands = line.commands;
    let found = findCommand(commands, words);
    if (!('spec' in found) && line.allCommands) found = findCommand((commands = await line.allCommands()), words);

    if (!('spec' in found)) {
      const { family, unknown } = found;
      if (unknown !== undefined || !words.some((word) => word === '--help' || word === '-h')) {
        throw noSuchCommand(commands, family, unknown);
      }
      return say(
        family
          ? commandList(commands.filter(({ name }) => name.startsWith(`${family} `)))
          : line.help(commandList(commands)),
      );
    }

    command = found.spec;
    const input = parseInput(command, found.rest);
    json = input.json === true;
    if (input.help) return say(commandHelp(command));
    const outcome = await command.run(input);
    printOutcome(outcome, json);
    return outcome.status ?? 0;
  } catch (thrown) {
    const error = ShotboxError.from(thrown);
    printError(command ? withFlagNames(error, command) : error, json);
    return command?.troubleStatus?.(error.code) ?? error.exitStatus;
  }
}
