// Reading the faces of several small controls. They are laid one above another, so that they cost one reading.
import { centreOf, contains, rectOf, type Bitmap, type Deadline, type Rect } from '@shotbox/core/internal';
import type { Phrase } from '@shotbox/detect/internal';
import { createBitmap, paste } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { detectInBox } from './detection.js';

/** The phrases on each face. Their boxes tell only their order. */
export async function phrasesOnEach(screen: Screen, faces: readonly Bitmap[], deadline: Deadline): Promise<Phrase[][]> {
  if (faces.length === 0) return [];
  const [width, step] = (['width', 'height'] as const).map((side) => Math.max(...faces.map((face) => face[side])));
  const rowOf = (at: number): Rect => ({ x: 0, y: 2 * at * step!, width: width! + 2 * step!, height: 2 * step! });
  const bitmap = createBitmap({ ...rowOf(0), height: rowOf(faces.length).y });
  for (const [at, face] of faces.entries()) {
    // Each lies on its own colour, so that its edge is no line.
    const [red = 0, green = 0, blue = 0] = face.data.subarray(4 * face.width * (face.height >> 1));
    paste(bitmap, createBitmap(rowOf(at), [red, green, blue]), 0, rowOf(at).y);
    paste(bitmap, face, step!, rowOf(at).y + (step! >> 1));
  }
  const bounds = rectOf(bitmap);
  const { phrases } = await detectInBox(screen, { bitmap, bounds }, bounds, deadline, { scenery: false });
  return faces.map((_, at) => phrases.filter((phrase) => contains(rowOf(at), centreOf(phrase))));
}
