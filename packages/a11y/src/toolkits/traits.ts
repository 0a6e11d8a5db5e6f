// What those who use a finished tree must still know of a node's toolkit.
import type { A11yNode } from '../model/node.js';

/** How far beyond its bounds a control may be drawn. Early GTK 4 gives the box inside its padding and border. */
export function unreportedPadding({ toolkit }: A11yNode): number {
  return toolkit === 'gtk4' ? 8 : 0;
}

/** LibreOffice corrects the places that it reports once the pointer has been over them. */
export function movesWhenHovered({ toolkit }: A11yNode): boolean {
  return toolkit === 'libreoffice';
}
