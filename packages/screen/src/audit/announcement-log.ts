import type { Announcement } from '@shotbox/a11y/internal';
import { ChangeSignal, printable, until, type Pattern, type Progress } from '@shotbox/core/internal';

const mostListed = 5;

/** `polite: Saved to notes.md`, on one line. */
export function announcementLine({ politeness, text }: Announcement): string {
  return `${politeness}: ${printable(text)}`;
}

/** What the session's programs have asked a screen reader to say. */
export class AnnouncementLog {
  readonly #kept: Announcement[] = [];
  readonly #taken = new WeakSet<Announcement>();
  readonly #changes = new ChangeSignal();

  /** The oldest first. It only grows, and reading it takes none from a wait. */
  get all(): readonly Announcement[] {
    return this.#kept;
  }

  add(announcement: Announcement): void {
    this.#kept.push(announcement);
    this.#changes.notify();
  }

  /** Waits for the first that holds the pattern and that no other wait has taken. */
  take(pattern: Pattern, progress: Progress): Promise<Announcement> {
    return until<Announcement>(progress, this.#changes, () => {
      const matches = pattern.search(this.#kept, ({ text }) => text);
      const found = matches.find((announcement) => !this.#taken.has(announcement));
      if (!found) return { notYet: this.#explainMiss(pattern, matches.length > 0) };
      this.#taken.add(found);
      return { found };
    });
  }

  #explainMiss(pattern: Pattern, allTaken: boolean): string {
    const last = this.#kept
      .slice(-mostListed)
      .map((announcement) => `  ${announcementLine(announcement).slice(0, 200)}`);
    return [
      `nothing announced matched ${pattern.toString()}`,
      ...(last.length > 0 ? ['the last announcements:', ...last] : ['nothing has been announced']),
      ...(allTaken ? ['earlier waits have taken each one that matches'] : []),
    ].join('\n');
  }
}
