import { isTrigger, type Control, type Setting } from './controls.js';

/** Takes the controls that changed, as one report. */
export type Report = (changes: readonly Setting[]) => void;

/** A reason for a control to be away from 0: a hold in progress, or a position that was left. */
interface Claim extends Setting {
  left: boolean;
}

/** Who holds what. Each control has the value of the newest claim on it, and rests at 0 with none. */
export class PadState {
  readonly #report: Report;
  readonly #reported = new Map<Control, number>();
  #claims: Claim[] = [];

  constructor(report: Report) {
    this.#report = report;
  }

  /** Holds the controls there until the result is disposed. They then go back to what else claims them. */
  hold(settings: readonly Setting[]): Disposable {
    const claims: Claim[] = settings.map((setting) => ({ ...setting, left: false }));
    this.#replace(() => false, claims);
    return { [Symbol.dispose]: () => this.#replace((claim) => claims.includes(claim)) };
  }

  /** Leaves the controls there, in place of where they were last left. */
  leave(settings: readonly Setting[]): void {
    this.#replace(
      (claim) => claim.left && settings.some(({ control }) => control === claim.control),
      settings.map((setting) => ({ ...setting, left: true })),
    );
  }

  /** Ends every claim for these values, holds included. The d-pad's other direction on an axis is not touched. */
  letGo(settings: readonly Setting[]): void {
    this.#replace((claim) => settings.some(({ control, value }) => control === claim.control && value === claim.value));
  }

  letGoOfAll(): void {
    this.#replace(() => true);
  }

  #replace(ends: (claim: Claim) => boolean, added: readonly Claim[] = []): void {
    this.#claims = [...this.#claims.filter((claim) => !ends(claim)), ...added];
    const wanted = new Map([...this.#reported.keys()].map((control) => [control, 0]));
    for (const { control, value } of this.#claims) wanted.set(control, value);
    const changes = [...wanted]
      .filter(([control, value]) => value !== (this.#reported.get(control) ?? 0))
      .map(([control, value]) => ({ control, value }));
    if (changes.length === 0) return;
    // SDL takes a jump from one end of an axis to its middle for a driver's first true reading, and sends no event. A
    // real trigger passes through other values on its way.
    const pulled = changes.filter(
      ({ control, value }) => isTrigger(control) && value > 1 && !this.#reported.get(control),
    );
    if (pulled.length > 0) this.#report(pulled.map(({ control }) => ({ control, value: 1 })));
    this.#report(changes);
    for (const { control, value } of changes) this.#reported.set(control, value);
  }
}
