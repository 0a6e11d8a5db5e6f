// What a model is told after an action: what has happened since it was last told.
import { formatSize, type Rect } from '@shotbox/core/internal';
import { exitReports, type CallContext } from '@shotbox/host/internal';
import { agentObserverOf, perScreen, type Screen } from '@shotbox/screen/internal';
import { pictureForModel } from './model-picture.js';
import { picturesOf } from './picture-shelf.js';
import type { ToolReply } from './tool.js';

export const observeKinds = ['changes', 'snapshot', 'screenshot', 'none'] as const;

const toldExitsOf = perScreen(() => new Set<number>());

/** A snapshot's last line may advise flags, which an agent knows as arguments. */
export function inToolTerms(snapshot: string): string {
  return snapshot.replace(/^\d+ left out: .*$/m, (advice) =>
    advice.replaceAll(/--| RE\b| REF/g, '').replace('max-chars', 'max_chars'),
  );
}

/** From the screen's coordinates to a model's. */
export function showBoundsOf(screen: Screen): (box: Rect) => Rect {
  return (box) => picturesOf(screen).whole.boxInPicture(box);
}

export async function observe(context: CallContext, kind: (typeof observeKinds)[number]): Promise<ToolReply> {
  if (kind === 'none') return { text: '' };
  const { screen, deadline } = context;
  const options = { showBounds: showBoundsOf(screen), exits: exitReports(context, toldExitsOf(screen)) };
  const report = await agentObserverOf(screen).report(kind === 'screenshot' ? 'windows' : kind, options, deadline);
  const text = kind === 'snapshot' ? inToolTerms(report.text) : report.text;
  if (report.needsScreenshot === undefined) return { text };
  const { id, view, png } = await pictureForModel(screen, report.frame);
  const caption = `${report.needsScreenshot} Picture ${id} is the whole screen, ${formatSize(view.size)}.`.trimStart();
  return { text: [text, caption].filter(Boolean).join('\n'), images: [png] };
}
