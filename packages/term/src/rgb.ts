// Arithmetic on colours that are one number, 0xRRGGBB.

export function channelsOf(colour: number): [red: number, green: number, blue: number] {
  return [(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff];
}

export function fromChannels([red = 0, green = 0, blue = 0]: readonly number[]): number {
  return (red << 16) | (green << 8) | blue;
}

export function hexOf(colour: number): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/** `share` of the way from one colour to another. */
export function mix(from: number, to: number, share: number): number {
  const target = channelsOf(to);
  return fromChannels(channelsOf(from).map((level, index) => Math.round(level + (target[index]! - level) * share)));
}
