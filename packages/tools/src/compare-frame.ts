import { shifted, type Frame } from '@shotbox/core/internal';
import { examine, openBoth, parseRules, type CompareRules, type Comparison } from '@shotbox/pixels/internal';
import type { Screen } from '@shotbox/screen/internal';
import { pictureForModel, type ModelPicture } from './model-picture.js';

/** Compares a part of the screen with a PNG. The regions are boxes of the screen, and `diff` marks them for a model. */
export async function compareFrame(
  screen: Screen,
  reference: Uint8Array,
  { bitmap, bounds }: Frame,
  rules: CompareRules,
): Promise<Comparison & { diff?: ModelPicture }> {
  const { comparison, drawDiff } = await examine(...(await openBoth(reference, bitmap)), parseRules(rules));
  if (comparison.same) return comparison;
  const marked = await drawDiff();
  return {
    ...comparison,
    regions: comparison.regions.map((box) => shifted(box, bounds)),
    diff: await pictureForModel(screen, {
      bitmap: marked,
      bounds: { ...bounds, width: marked.width, height: marked.height },
    }),
  };
}
