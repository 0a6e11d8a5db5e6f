import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { nearest, printable, Deadline, quote, ShotboxError } from '@shotbox/core/internal';
import { checkPair, uncompared, writeFiles, type ReportEntry, type PictureResult } from './check.js';
import { listPictures, nameOf } from './listing.js';
import { writeReport } from './report.js';
import { parseRules, type CompareRules, type Rules } from './rules.js';

export interface FolderOptions extends CompareRules {
  /** Compares only these, each with or without `.png`. */
  names?: readonly string[];
  /** Rules for single pictures, in place of the general ones. Masks add up. */
  byName?: Readonly<Record<string, CompareRules>>;
  /** A folder in which to write `NAME-diff.png` for each picture that differs. */
  diff?: string;
  /** Where to write a page that shows every difference. */
  report?: string;
  /** Copies each changed, resized or new picture over its reference. It deletes nothing. */
  update?: boolean;
  /** Called with each result, in the order of the names. */
  onResult?: (result: PictureResult, deadline: { done: number; total: number }) => void;
  signal?: AbortSignal;
}

export interface FolderComparison {
  /** Nothing is changed, resized, missing or unreadable. A new picture counts only if it was asked for by name. */
  same: boolean;
  pictures: PictureResult[];
}

/** Enough to keep two cores inflating, and few enough that memory stays flat. */
const concurrency = 3;

function rulesByName(options: FolderOptions, known: ReadonlySet<string>): (name: string) => Rules {
  const general = parseRules(options);
  const own = new Map<string, Rules>();
  for (const [given, rules] of Object.entries(options.byName ?? {})) {
    const name = known.has(given) ? given : nameOf(given);
    if (!known.has(name)) {
      const details = [`the nearest: ${nearest(name, known).map(printable).join(', ')}`];
      throw new ShotboxError('bad-input', `a rule is for ${quote(given)}, and no picture has that name`, { details });
    }
    const [before, parsed] = [own.get(name) ?? general, parseRules(rules)];
    own.set(name, {
      tolerance: (rules.fuzz === undefined ? before : parsed).tolerance,
      max: (rules.max === undefined ? before : parsed).max,
      masks: [...before.masks, ...parsed.masks],
      perceptual: rules.perceptual ?? before.perceptual,
    });
  }
  return (name) => own.get(name) ?? general;
}

async function listBoth(referenceDir: string, actualDir: string, { diff, update }: FolderOptions) {
  const diffs = diff === undefined ? [] : [diff];
  const unborn = update && !existsSync(referenceDir);
  const references = unborn ? new Map<string, string>() : await listPictures(referenceDir, [actualDir, ...diffs]);
  const actuals = await listPictures(actualDir, [referenceDir, ...diffs]);
  // Diffs from an earlier run are often among the new pictures.
  for (const name of references.keys()) if (!references.has(`${name}-diff`)) actuals.delete(`${name}-diff`);
  if (references.size > 0 || (update && actuals.size > 0)) return { references, actuals };
  const details = update ? [] : ['to make the new pictures the references, use --update'];
  const empty = printable(update ? actualDir : referenceDir);
  throw new ShotboxError('bad-input', `${empty} has no PNG files, so there is nothing to compare`, { details });
}

/**
 * Compares each PNG in `referenceDir`, and in the folders within it, with the one of the same name in `actualDir`. A
 * picture that cannot be read is a result, and the rest are still compared.
 */
export async function compareFolders(
  referenceDir: string,
  actualDir: string,
  options: FolderOptions = {},
): Promise<FolderComparison> {
  using deadline = new Deadline({ signal: options.signal });
  const { references, actuals } = await listBoth(referenceDir, actualDir, options);
  const known = new Set([...references.keys(), ...actuals.keys()]);
  const asked = options.names?.map((name) => (known.has(name) ? name : nameOf(name))) ?? [];
  const names = asked.length > 0 ? [...new Set(asked)] : [...known].sort();
  const rulesOf = rulesByName(options, new Set([...known, ...names]));

  const check = (name: string): Promise<ReportEntry> => {
    const [reference, actual] = [references.get(name), actuals.get(name)];
    const pair = {
      name,
      reference: reference && join(referenceDir, reference),
      actual: actual && join(actualDir, actual),
    };
    const checking = checkPair(pair, rulesOf(name), {
      diffPath: options.diff === undefined ? undefined : join(options.diff, `${name}-diff.png`),
      updatePath: options.update && actual ? join(referenceDir, reference ?? actual) : undefined,
      forReport: options.report !== undefined,
    }).then(writeFiles, (error: unknown) => {
      if (!(error instanceof ShotboxError)) throw error;
      return { result: uncompared(name, 'unreadable', error) };
    });
    checking.catch(() => {});
    return checking;
  };

  const entries: ReportEntry[] = [];
  const underWay = names.slice(0, concurrency).map(check);
  try {
    for (let checking = underWay[0]; checking; checking = underWay[0]) {
      const entry = await deadline.race(checking);
      const next = names[entries.length + concurrency];
      void underWay.shift();
      if (next !== undefined) underWay.push(check(next));
      entries.push(entry);
      options.onResult?.(entry.result, { done: entries.length, total: names.length });
    }
  } finally {
    await Promise.allSettled(underWay);
  }
  if (options.report !== undefined) await writeReport(options.report, entries);
  const pictures = entries.map(({ result }) => result);
  return { same: pictures.every(({ same, status }) => same || (status === 'new' && asked.length === 0)), pictures };
}
