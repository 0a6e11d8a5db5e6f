import { quote, ShotboxError, type Bitmap } from '@shotbox/core/internal';
import { checkBitmap, copyBitmap, viewOf } from './bitmap.js';

export const visionKinds = ['protanopia', 'deuteranopia', 'tritanopia', 'gray'] as const;

/** No red cones, no green ones, no blue ones, or no colour at all. */
export type VisionKind = (typeof visionKinds)[number];

type Weights = readonly [red: number, green: number, blue: number];

const luminance: Weights = [0.2126, 0.7152, 0.0722];

/** Machado, Oliveira and Fernandes (2009) at severity 1, for linear RGB. Gray keeps the luminance of Rec. 709. */
const matrices: Record<VisionKind, readonly Weights[]> = {
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
  gray: [luminance, luminance, luminance],
};

/** An sRGB level from 0 to 255, as light from 0 to 1. */
export function toLinear(level: number): number {
  const share = level / 255;
  return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
}

function toLevel(light: number): number {
  const share = light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055;
  return Math.round(255 * Math.min(1, Math.max(0, share)));
}

export function parseVisionKind(text: string): VisionKind {
  const kind = visionKinds.find((known) => known === text.trim().toLowerCase().replace('grey', 'gray'));
  if (kind) return kind;
  throw new ShotboxError('bad-input', `${quote(text)} is not a kind of colour vision: give ${visionKinds.join(', ')}`);
}

/** A copy of the picture as someone with that kind of colour vision sees it. Alpha is kept. */
export function vision(bitmap: Bitmap, kind: VisionKind): Bitmap {
  checkBitmap(bitmap);
  const matrix = matrices[parseVisionKind(kind)];
  const light = Float64Array.from({ length: 256 }, (_, level) => toLinear(level));
  const convert = (pixel: number): number => {
    let seen = pixel & 0xff000000;
    for (let channel = 0; channel < 3; channel++) {
      const weights = matrix[channel]!;
      const sum =
        weights[0] * light[pixel & 255]! +
        weights[1] * light[(pixel >> 8) & 255]! +
        weights[2] * light[(pixel >> 16) & 255]!;
      seen |= toLevel(sum) << (8 * channel);
    }
    return seen;
  };
  // A screenshot has few colours, so each slot remembers the last one that hashed to it. Transparent black is itself.
  const [colours, results] = [new Int32Array(4096), new Int32Array(4096)];
  const result = copyBitmap(bitmap);
  const pixels = viewOf(result.data);
  for (let at = 0; at < result.data.length; at += 4) {
    const pixel = pixels.getInt32(at, true);
    const slot = Math.imul(pixel, 0x9e3779b1) >>> 20;
    if (colours[slot] !== pixel) [colours[slot], results[slot]] = [pixel, convert(pixel)];
    pixels.setInt32(at, results[slot]!, true);
  }
  return result;
}
