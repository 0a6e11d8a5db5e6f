export * from './index.js';
export { copyBitmap, createBitmap, paste, sameSize, type Colour } from './bitmap.js';
export { difference, samePixels, type Difference, type DifferenceOptions } from './compare/difference.js';
export { parseFuzz, parseMasks } from './compare/rules.js';
export { drawLabel, fillBox, labelSize, markColour, outlineBox, type LabelStyle } from './draw.js';
export { bitmapOf } from './picture.js';
export { fitWithin } from './scale.js';
export { parseVisionKind, toLinear, visionKinds } from './vision.js';
