// What went wrong in a page. Chromium replays what it has kept since the last navigation when `Runtime` and `Log` are
// enabled, so the same code serves a page that we load and a tab that was open before.
import type { Devtools, Target } from '../chromium/devtools.js';

export const problemKinds = ['exceptions', 'console', 'asserts', 'blocked', 'requests'] as const;
type Kind = (typeof problemKinds)[number];

/** For each kind that occurred, the first ten and how many more there were. */
export type PageProblems = Partial<Record<Kind, { first: string[]; more: number }>>;

interface Value {
  value?: unknown;
  description?: string;
  type: string;
  preview?: { properties: { name: string; value?: string }[] };
}

const [maxOfAKind, maxCharacters] = [10, 300];

function shown({ value, description, type, preview }: Value): string {
  if (description === 'Object' && preview) {
    return `{${preview.properties.map((property) => `${property.name}: ${property.value}`).join(', ')}}`;
  }
  return description?.split(/\n +at /)[0] ?? (type === 'undefined' ? type : String(value));
}

/** Fills in `%s` and its kin, as the console does. */
function formatted([first, ...rest]: Value[]): string {
  if (!first) return '';
  const fill = (mark: string): string => {
    const next = rest.shift();
    return !next ? mark : mark === '%c' ? '' : shown(next);
  };
  const opening = first.type === 'string' ? shown(first).replaceAll(/%[sdifoOc]/g, fill) : shown(first);
  return [opening, ...rest.map(shown)].join(' ');
}

function cut(text: string, most: number): string {
  const characters = Array.from(text.slice(0, 2 * most + 1));
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}

export class ProblemLog {
  readonly #found: PageProblems = {};
  readonly #devtools: Devtools;
  readonly #frames: Promise<unknown>[] = [];

  constructor(devtools: Devtools) {
    this.#devtools = devtools;
  }

  /** Undefined for a clean page. */
  async read(): Promise<PageProblems | undefined> {
    for (const frame of this.#frames) await frame;
    return Object.keys(this.#found).length > 0 ? structuredClone(this.#found) : undefined;
  }

  async watch(target: Target): Promise<void> {
    target.on('Runtime.consoleAPICalled', ({ type, args }) => {
      if (type === 'error' || type === 'assert') this.#add(type === 'error' ? 'console' : 'asserts', formatted(args));
    });
    target.on('Runtime.exceptionThrown', ({ exceptionDetails: { exception, text, url, lineNumber, stackTrace } }) => {
      const script = url || stackTrace?.callFrames[0]?.url;
      this.#add('exceptions', exception ? shown(exception) : text, script && `${script}:${lineNumber + 1}`);
    });
    target.on('Log.entryAdded', ({ entry: { level, source, text, url } }) => {
      // The browser asks for an icon whether or not the page names one.
      if (level !== 'error' || (source === 'network' && url?.endsWith('/favicon.ico'))) return;
      const blocked = source === 'security' || /blocked|not allowed/i.test(text);
      const kind = blocked ? 'blocked' : source === 'network' ? 'requests' : 'console';
      this.#add(kind, text.replace(/^Failed to load resource: /, ''), source === 'network' ? url : undefined);
    });
    // A frame from another site is in another process, and is a target of its own.
    target.on('Target.attachedToTarget', ({ sessionId }) => {
      this.#frames.push(this.watch(this.#devtools.attached(sessionId)).catch(() => {}));
    });
    await Promise.all([
      target.send('Runtime.enable'),
      target.send('Log.enable'),
      target.send('Target.setAutoAttach', {
        autoAttach: true,
        waitForDebuggerOnStart: false,
        flatten: true,
        filter: [{ type: 'iframe' }],
      }),
    ]);
  }

  #add(kind: Kind, text: string, place?: string): void {
    const list = (this.#found[kind] ??= { first: [], more: 0 });
    const suffix = place ? ` (${cut(place, 150)})` : '';
    if (list.first.length < maxOfAKind) list.first.push(cut(text, maxCharacters - suffix.length) + suffix);
    else list.more++;
  }
}

/** Undoes `watch` on a connection that stays open, so that the next `watch` is told everything again. */
export async function stopWatching(target: Target): Promise<void> {
  target.forgetListeners();
  await Promise.all([
    target.send('Runtime.disable'),
    target.send('Log.disable'),
    target.send('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false }),
  ]);
}
