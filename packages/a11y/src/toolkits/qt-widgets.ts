// Qt's tab bars, tool bars, docks and dialogs.
import { hasState } from '../atspi/protocol.js';
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { remembered, withStates } from './qt-nodes.js';

/** A dock behind another's tab is not hidden, but moved to end just above and left of its window. */
export function isParked({ role, extents: box }: RawNode, { extents: outer }: RawNode): boolean {
  if (role !== 'frame' || !box || !outer) return false;
  return box.x + box.width <= outer.x && box.y + box.height <= outer.y;
}

/** The current tab is `focused`, never `selected`. The buttons that scroll a full bar are drawn over its tabs. */
export function fixTabBar(bar: RawNode): void {
  const buttons = shownChildren(bar).filter(({ role }) => role === 'button');
  const shownWithin = bar.extents && buttons.length === 2 ? { ...bar.extents } : undefined;
  if (shownWithin) {
    const [start, length] =
      shownWithin.width > shownWithin.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
    let [from, to] = [shownWithin[start], shownWithin[start] + shownWithin[length]];
    const middle = (from + to) / 2;
    for (const { extents } of buttons) {
      if (extents![start] < middle) from = Math.max(from, extents![start] + extents![length]);
      else to = Math.min(to, extents![start]);
    }
    Object.assign(shownWithin, { [start]: from, [length]: to - from });
  }
  const hasKeyboard = hasState(bar, 'focused');
  // Qt Quick's tabs are buttons, which are checked, and take the focus themselves.
  const isQuick = bar.children.some((tab) => tab && hasState(tab, 'checked'));
  bar.children = bar.children.map((tab) => {
    if (tab?.role !== 'page tab') return tab;
    const isCurrent = hasState(tab, isQuick ? 'checked' : 'focused');
    const focused = isQuick ? hasState(tab, 'focused') : isCurrent && hasKeyboard;
    return { ...withStates(tab, { selectable: true, selected: isCurrent, checked: false, focused }), shownWithin };
  });
}

/** The first child of a tool bar is the nameless button that unfolds what does not fit, and is drawn as `»`. */
export function fixToolBar(bar: RawNode): void {
  const [first] = bar.children;
  if (!first?.extents || !bar.extents || first.name || first.description || !/check box|button/.test(first.role))
    return;
  const isAtEnd = bar.extents.x + bar.extents.width - first.extents.x <= 2 * first.extents.width;
  if (isAtEnd) bar.children = bar.children.with(0, { ...first, content: '»' });
}

const asPlainWidget = remembered((node): RawNode => {
  const inner = withoutInnerDialogs(node);
  return node.role === 'dialog' ? { ...inner, role: 'panel' } : inner;
});

/** A dialog that a program lays out in a dock or a tab is a widget like any other. */
export const withoutInnerDialogs = remembered((node): RawNode => {
  const children = node.children.map((child) => child && asPlainWidget(child));
  return children.every((child, place) => child === node.children[place]) ? node : { ...node, children };
});
