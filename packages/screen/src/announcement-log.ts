import type { Announcement } from '@shotbox/a11y/internal';
import { ChangeSignal, printable, until, type Pattern, type Deadline } from '@shotbox/core/internal';

const maxListed = 5;

/** A clock in a live region speaks for as long as its session lasts, so past either of these the oldest go. */
const maxKept = { announcements: 1000, characters: 1024 * 1024 };

/** `polite: Saved to notes.md`, on one line. */
export function announcementLine({ politeness, text }: Announcement): string {
  return `${politeness}: ${printable(text)}`;
}

/** What the session's programs have asked a screen reader to say. */
export class AnnouncementLog {
  readonly #kept: Announcement[] = [];
  readonly #taken = new WeakSet<Announcement>();
  readonly #changes = new ChangeSignal();
  #characters = 0;
  #forgotten = 0;

  /** How many there have been, forgotten ones included. */
  get count(): number {
    return this.#forgotten + this.#kept.length;
  }

  /** Those still kept that came after the first `count`, the oldest first. Reading them takes none from a wait. */
  after(count: number): Announcement[] {
    return this.#kept.slice(Math.max(0, count - this.#forgotten));
  }

  add(announcement: Announcement): void {
    this.#kept.push(announcement);
    this.#characters += announcement.text.length;
    while (this.#kept.length > (this.#characters > maxKept.characters ? 1 : maxKept.announcements)) {
      this.#characters -= this.#kept.shift()!.text.length;
      this.#forgotten++;
    }
    this.#changes.notify();
  }

  /** Waits for the first that holds the pattern and that no other wait has taken. */
  take(pattern: Pattern, deadline: Deadline): Promise<Announcement> {
    return until<Announcement>(deadline, this.#changes, () => {
      const matches = pattern.search(this.#kept, ({ text }) => text);
      const found = matches.find((announcement) => !this.#taken.has(announcement));
      if (!found) return { notYet: this.#explainMiss(pattern, matches.length > 0) };
      this.#taken.add(found);
      return { found };
    });
  }

  #explainMiss(pattern: Pattern, allTaken: boolean): string {
    const last = this.#kept
      .slice(-maxListed)
      .map((announcement) => `  ${announcementLine(announcement).slice(0, 200)}`);
    return [
      `nothing announced matched ${pattern.toString()}`,
      ...(last.length > 0 ? ['the last announcements:', ...last] : ['nothing has been announced']),
      ...(allTaken ? ['earlier waits have taken each one that matches'] : []),
      ...(this.#forgotten > 0 ? [`the oldest ${this.#forgotten} are no longer kept`] : []),
    ].join('\n');
  }
}
