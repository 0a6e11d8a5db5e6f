export { Detector, type Detected, type Detection } from './detector.js';
export { findText } from './find-text.js';
export { mayHoldText } from './may-hold-text.js';
export { tesseract } from './tesseract.js';
export { joinWords, type Drawn, type Phrase } from './text-reader.js';
