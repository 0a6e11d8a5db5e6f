import { channelsOf, fromChannels } from '../rgb.js';
import { indexedColour, type Scheme } from '../scheme.js';
import { specialColours, type ColourRequest } from './xterm.js';

/** Marks a colour that a program gave as 0xRRGGBB. Without it, the number is an index. */
export const trueColour = 1 << 24;

/** The scheme, with whatever the program has changed in it. */
export class Colours {
  readonly scheme: Scheme;
  readonly #changed = new Map<number, number>();

  constructor(scheme: Scheme) {
    this.scheme = scheme;
  }

  get cursor(): number | undefined {
    return this.#changed.get(specialColours.cursor) ?? this.scheme.cursor;
  }

  get background(): number {
    return this.resolve(specialColours.background);
  }

  /** A cell's colour as 0xRRGGBB. */
  resolve(colour: number): number {
    if (colour & trueColour) return colour & 0xffffff;
    const changed = this.#changed.get(colour);
    if (changed !== undefined) return changed;
    if (colour === specialColours.background) return this.scheme.background;
    if (colour === specialColours.cursor) return this.scheme.cursor ?? this.scheme.foreground;
    return colour === specialColours.foreground ? this.scheme.foreground : indexedColour(this.scheme, colour);
  }

  /** Carries out a request, and returns the answer to it, which is empty unless it was a question. */
  handle(request: ColourRequest): string {
    if (request.type === 0) {
      const { index } = request;
      const levels = channelsOf(this.resolve(index)).map((level) => (level * 0x101).toString(16).padStart(4, '0'));
      return `\x1b]${index < 256 ? `4;${index}` : index - 246};rgb:${levels.join('/')}\x1b\\`;
    }
    if (request.type === 1) this.#changed.set(request.index, fromChannels(request.color));
    else if (request.index !== undefined) this.#changed.delete(request.index);
    else for (const index of this.#changed.keys()) if (index < 256) this.#changed.delete(index);
    return '';
  }

  reset(): void {
    this.#changed.clear();
  }
}
