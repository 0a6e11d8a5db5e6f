// One screenshot is mostly the one before it, whoever took that: a capture, a tool, the trace or the live page.
import { PngEncoder, Scaler } from '@shotbox/pixels/internal';
import { perScreen } from '../per-screen.js';

export const pngEncoderOf = perScreen(() => new PngEncoder());

export const scalerOf = perScreen(() => new Scaler());
