/** How a word on the command line becomes a value. */
export type FieldKind =
  | 'string'
  | 'number'
  /** Seconds, or `500ms`, to milliseconds. */
  | 'duration'
  /** `NAME=VALUE`, gathered into one object. */
  | 'assignment'
  /** A flag with no word: true, or its `value`. */
  | 'switch';

export interface Field {
  /** Its key in the command's input. */
  key: string;
  kind: FieldKind;
  description: string;
  /** Its name after `--`. A field with none is a positional argument. */
  flag?: string;
  /** What help calls its word, such as `RE`. */
  placeholder?: string;
  required?: boolean;
  /** It may be given many times, and makes an array. */
  many?: boolean;
  /** With `many`: each value is kept as `{ FLAG: value }`, so that several flags can share a key and keep their order. */
  tagged?: boolean;
  /** What a switch sets its key to, when that is not true. */
  value?: string | false;
  /** A heading for it in help, when it is not the command's own. */
  group?: string;
}

/** All that is needed to parse a command and to explain it. It is plain data, so it can be read from JSON. */
export interface CommandSpec {
  /** One word, or two: `wait window`. */
  name: string;
  summary: string;
  /** The heading that it is listed under. */
  topic: string;
  description?: string;
  examples?: readonly string[];
  /** Positional arguments are in order. One whose key is `command` is another program's command line. */
  fields: readonly Field[];
}

export type Input = Record<string, unknown>;

export interface Outcome {
  /** Printed under `--json`. */
  data?: unknown;
  /** Printed otherwise. */
  text?: string;
  /** `at-terminal` is for a confirmation that a script has no use for. `verbatim` adds no line break to a pipe. */
  print?: 'at-terminal' | 'verbatim';
  /** The exit status; 0 if not given. */
  status?: number;
}

export interface Command extends CommandSpec {
  /** `input` also has `json`, and `session` if one was named. */
  run(input: Input): Promise<Outcome>;
  /** The exit status after a failure, for a command whose other statuses are its program's. */
  troubleStatus?: (code: string) => number;
}

/** The part of a command's input that these fields gave. The schema that they came from validates it. */
export function inputOf(fields: readonly Field[], input: Input): Input {
  return Object.fromEntries(fields.filter(({ key }) => key in input).map(({ key }) => [key, input[key]]));
}
