import { debug, messageOf, Deadline } from '@shotbox/core/internal';
import type { ProgramCalls } from '../atspi/program-calls.js';
import { methods } from '../atspi/protocol.js';
import { embedded, embeddedChildren, expandEmbedded, wholeText } from '../atspi/text.js';
import type { Address } from '../bus/connection.js';
import type { Incoming } from '../bus/decode.js';
import type { Programs } from './programs.js';

/** Something that a program asked a screen reader to say. */
export interface Announcement {
  politeness: 'polite' | 'assertive';
  text: string;
  pid: number;
}

type TextEvent = Omit<Announcement, 'pid'> | undefined;

const assertive = 2;

/** Text put in a node is said if the node is in a live region; in an atomic one, all the node's text is. */
async function liveText(calls: ProgramCalls, node: Address, offset: number, inserted: string): Promise<TextEvent> {
  const attributes = new Map(await calls.ask(node, methods.attributes));
  const politeness = attributes.get('container-live');
  if (politeness !== 'polite' && politeness !== 'assertive') return undefined;
  let text = inserted;
  if (inserted.includes(embedded)) {
    const before = ((await calls.ask(node, methods.text, 0, offset)) ?? '').split(embedded).length - 1;
    text = await expandEmbedded(calls, inserted, (await embeddedChildren(calls, node)).slice(before));
  }
  const whole = attributes.get('container-atomic') === 'true' ? await wholeText(calls, node) : undefined;
  return { politeness, text: whole?.includes(text) ? whole : text };
}

/** Picks the announcements out of programs' events. Each program's come in the order that it made them. */
export class Announcements {
  readonly #programs: Programs;
  readonly #listeners = new Set<(announcement: Announcement) => void>();
  readonly #queues = new Map<string, Promise<void>>();

  constructor(programs: Programs) {
    this.#programs = programs;
  }

  subscribe(listener: (announcement: Announcement) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  handleSignal(signal: Incoming): void {
    const { member, sender } = signal;
    if (this.#listeners.size === 0 || (member !== 'Announcement' && member !== 'TextChanged')) return;
    const queue = (this.#queues.get(sender) ?? Promise.resolve())
      .then(() => this.#hear(signal))
      .catch((error: unknown) => debug(`an announcement was lost: ${messageOf(error)}`))
      .finally(() => this.#queues.get(sender) === queue && this.#queues.delete(sender));
    this.#queues.set(sender, queue);
  }

  async #hear(signal: Incoming): Promise<void> {
    const [detail, number, , text] = signal.body();
    if (typeof detail !== 'string' || typeof number !== 'number' || typeof text !== 'string') return;
    const program = await this.#programs.at(signal.sender);
    let heard: TextEvent;
    if (signal.member === 'Announcement') heard = { politeness: number === assertive ? 'assertive' : 'polite', text };
    else if (program && detail.startsWith('insert')) {
      using deadline = new Deadline();
      const outcome = await program.withCalls(deadline, async (calls, quirks) =>
        quirks.hasLiveRegions ? liveText(calls, [signal.sender, signal.path], number, text) : undefined,
      );
      heard = 'result' in outcome ? outcome.result : undefined;
    }
    if (!heard?.text.trim()) return;
    const announcement = { politeness: heard.politeness, text: heard.text.trim(), pid: program?.pid ?? 0 };
    for (const listener of this.#listeners) listener(announcement);
  }
}
