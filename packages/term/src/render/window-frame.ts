import { checkLimit, limits, printable, type Bitmap } from '@shotbox/core/internal';
import { channelsOf, hexOf, mix } from '../rgb.js';
import type { Glyphs } from './glyphs.js';
import { Surface } from './surface.js';

const buttonColours = ['#ff5f57', '#febc2e', '#28c840'];
const plain = { bold: false, italic: false };

/** The title in the terminal's own glyphs, so that it too is the same on every machine. */
function titlePicture(title: string, maxCells: number, glyphs: Glyphs, ink: number, paper: number): Bitmap {
  const { width, height } = glyphs.typeface.cell;
  const all = [...new Intl.Segmenter().segment(printable(title))].map(({ segment }) => segment);
  const spanOf = (text: string): number => (/[\p{Ideo}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{EPres}]/u.test(text) ? 2 : 1);
  const cellsOf = (texts: string[]): number => texts.reduce((sum, text) => sum + spanOf(text), 0);
  const shown = all.slice(0, maxCells);
  if (cellsOf(all) > maxCells) {
    while (cellsOf(shown) >= maxCells) shown.pop();
    shown.push('…');
  }
  const surface = new Surface({ x: 0, y: 0, width: cellsOf(shown) * width, height }, paper);
  shown.forEach((text, index) =>
    surface.stamp(glyphs.get(text, spanOf(text), plain), cellsOf(shown.slice(0, index)) * width, 0, ink),
  );
  return surface.bitmap;
}

/** A screenshot inside a window with a title bar, round corners and a shadow, on a transparent ground. */
export function inWindowFrame(picture: Bitmap, style: { title: string; background: number }, glyphs: Glyphs): Bitmap {
  const { cell } = glyphs.typeface;
  const unit = cell.height;
  const [margin, padding, bar, radius] = [2 * unit, unit, 2 * unit, unit / 2];
  const [width, height] = [Math.max(picture.width + 2 * padding, 5 * unit), picture.height + bar + 1.5 * padding];
  const whole = { width: width + 2 * margin, height: Math.ceil(height) + 2 * margin };
  checkLimit('the picture', whole.width * whole.height, limits.picturePixels, 'pixels');
  const context = glyphs.canvas.createCanvas(whole.width, whole.height).getContext('2d');
  const put = (bitmap: Bitmap, x: number, y: number): void => {
    const image = context.createImageData(bitmap.width, bitmap.height);
    image.data.set(bitmap.data);
    context.putImageData(image, Math.round(x), Math.round(y));
  };
  const isDark = channelsOf(style.background).reduce((sum, level) => sum + level) < 384;
  const contrasting = (share: number): number => mix(style.background, isDark ? 0xffffff : 0, share);

  context.beginPath();
  context.roundRect(margin + 0.5, margin + 0.5, width - 1, Math.ceil(height) - 1, radius);
  context.save();
  Object.assign(context, { shadowColor: 'rgba(0, 0, 0, 0.35)', shadowBlur: unit, shadowOffsetY: unit / 3 });
  context.fillStyle = hexOf(style.background);
  context.fill();
  context.restore();
  context.strokeStyle = hexOf(contrasting(0.2));
  context.stroke();
  buttonColours.forEach((colour, index) => {
    context.beginPath();
    context.arc(margin + padding + unit / 3 + index * unit * 1.1, margin + bar / 2, unit / 3, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  });

  const titleCells = Math.floor((width - 10 * unit) / cell.width);
  if (style.title !== '' && titleCells > 1) {
    const title = titlePicture(style.title, titleCells, glyphs, contrasting(0.6), style.background);
    put(title, margin + (width - title.width) / 2, margin + (bar - unit) / 2);
  }
  put(picture, margin + padding, margin + bar + padding / 2);
  const { data } = context.getImageData(0, 0, whole.width, whole.height);
  return { ...whole, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
}
