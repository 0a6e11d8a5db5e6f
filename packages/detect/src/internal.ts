export { Detector, type Detected, type Detection } from './detector.js';
export { findName, namesIn, type Named } from './find-name.js';
export { findText, loosely } from './find-text.js';
export { mayHoldText } from './may-hold-text.js';
export { joinWords, shiftedPhrase, type Drawn, type Phrase } from './phrase.js';
export { tesseract } from './tesseract.js';
export { hasSpinArrows } from './spin-arrows.js';
