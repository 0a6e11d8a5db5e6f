// Fields that many operations share.
import * as z from 'zod';
import {
  explainUnknown,
  longestMs,
  parsePoint,
  parseRect,
  parseSize,
  Pattern,
  ShotboxError,
} from '@shotbox/core/internal';

/** What `.meta()` on a field may say about its place on the command line. */
export interface FieldMeta {
  /** Its name after `--`, or false to keep it off the command line. */
  flag?: string | false;
  /** What help calls its word. */
  placeholder?: string;
  /** The command needs it, though the library can do without. */
  commandNeeds?: boolean;
  /** For an enum: each value is a flag of its own, as `--down` and `--up`, with this help. */
  switches?: Record<string, string>;
}

export const durationMs = z.number().min(0).max(longestMs);

export const coordinate = z.number().min(-100_000).max(100_000).transform(Math.round);

export const path = z.string().min(1).meta({ placeholder: 'FILE' });

export const pattern = z
  .string()
  .transform((source) => new Pattern(source))
  .meta({ placeholder: 'RE' });

export const windowQuery = z
  .union([z.string(), z.int()])
  .meta({ placeholder: 'RE', description: 'The window: its title, or app=RE for its app id.' });

export const size = z
  .union([z.string(), z.object({ width: z.int().positive(), height: z.int().positive() })])
  .transform((value) => (typeof value === 'string' ? parseSize(value) : value))
  .meta({ placeholder: 'WxH' });

export const rect = z
  .union([z.string(), z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() })])
  .transform((value) => (typeof value === 'string' ? parseRect(value) : value))
  .meta({ placeholder: 'WxH+X+Y' });

export const point = z
  .union([z.string(), z.strictObject({ x: coordinate, y: coordinate })])
  .transform((value) => (typeof value === 'string' ? parsePoint(value) : value))
  .meta({ placeholder: 'X,Y' });

export const exact = z
  .boolean()
  .describe('Take the names and text given as they are, and not as regular expressions.')
  .optional();

export const pid = z.int().positive().describe('The pid that spawn printed.');

export const command = z.array(z.string()).min(1).describe('The program and its arguments. No shell sees them.');

export const variables = z.record(z.string(), z.string());

export function kebab(key: string): string {
  return key.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject): string {
  if (issue.code === 'unrecognized_keys' && issue.path.length === 0) {
    return explainUnknown(issue.keys, Object.keys(schema.shape));
  }
  const problem = issue.message
    .replace(/^(Invalid \w+|Too (small|big)): /, '')
    .replace(/, received undefined$/, ', and it is missing');
  return issue.path.length > 0 ? `${issue.path.join('.')}: ${problem}` : problem;
}

/** The input as `schema` reads it, or one line that says what is wrong with it. */
export function validate<Schema extends z.ZodObject>(what: string, schema: Schema, input: unknown): z.output<Schema> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.slice(0, 3).map((issue) => explain(issue, schema));
  throw new ShotboxError('bad-input', `${what}: ${problems.join('; ')}`);
}
