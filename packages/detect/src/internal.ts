export { Detector, type Detected, type Detection } from './detector.js';
export { findText } from './find-text.js';
export { tesseract } from './tesseract.js';
export type { Drawn, Phrase } from './text-reader.js';
