import type { Rect } from '@shotbox/core/internal';
import { outerBox, type Surface } from '../windows/scene.js';
import { unlessGone, type Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';
import type { Pixmap } from './pixmaps.js';

const operator = { source: 1, over: 3 };
const boundingShape = 0;
const includeInferiors = 1;

/** A child of the root, with the boxes that it really covers: four numbers each, counted from its own corner. */
export interface Layer extends Surface {
  shape: number[];
}

export async function layersOf(x: Connection, surfaces: readonly Surface[]): Promise<Layer[]> {
  const shapeOf = async ({ id }: Surface): Promise<number[]> =>
    (await unlessGone(x.ask('shape.GetRectangles', id, boundingShape)))?.rectangles.flat() ?? [];
  return Promise.all(surfaces.map(async (surface) => ({ ...surface, shape: await shapeOf(surface) })));
}

/** Draws one box of the screen on a pixmap, inside the server, so that only the finished screenshot has to be read. */
export class Canvas implements Disposable {
  readonly #x: Connection;
  readonly #area: Rect;
  readonly #picture: number;

  constructor(x: Connection, pixmap: Pixmap, area: Rect) {
    this.#x = x;
    this.#area = area;
    this.#picture = this.#pictureOf(pixmap.id, x.formats.rgba32);
  }

  /** `rgba` goes from 0 to 1. */
  fill(rgba: readonly number[], { x, y, width, height }: Rect): void {
    const box = [x - this.#area.x, y - this.#area.y, width, height];
    this.#x.send('render.FillRectangles', operator.source, this.#picture, rgba, box);
  }

  /** The screen as the server shows it. */
  drawScreen(): void {
    const { root, root_visual: visual, pixel_width: width, pixel_height: height } = this.#x.screen;
    this.#draw(root, visual, operator.source, { x: 0, y: 0, width, height });
  }

  /** A window's own pixels, whatever covers it. After this, nothing but layers can be drawn. */
  drawLayer(layer: Layer): void {
    const x = this.#x;
    const pixmap = x.newId();
    x.send('composite.NameWindowPixmap', layer.id, pixmap);
    x.send(
      'render.SetPictureClipRectangles',
      this.#picture,
      layer.x - this.#area.x,
      layer.y - this.#area.y,
      layer.shape,
    );
    this.#draw(pixmap, layer.visual, operator.over, outerBox(layer));
    this.#x.free('FreePixmap', pixmap);
  }

  [Symbol.dispose](): void {
    this.#x.free('render.FreePicture', this.#picture);
  }

  #pictureOf(drawable: number, format: number): number {
    const picture = this.#x.newId();
    this.#x.send('render.CreatePicture', picture, drawable, format, {
      subwindowMode: includeInferiors,
    });
    return picture;
  }

  #draw(drawable: number, visual: number, how: number, { x, y, width, height }: Rect): void {
    const source = this.#pictureOf(drawable, this.#x.formats.findVisualFormat(visual));
    const box = [x - this.#area.x, y - this.#area.y, width, height] as const;
    this.#x.send('render.Composite', how, source, none, this.#picture, 0, 0, 0, 0, ...box);
    this.#x.free('render.FreePicture', source);
  }
}
