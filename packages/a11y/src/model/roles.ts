import type { Pattern } from '@shotbox/core/internal';

/** One stable name for each of AT-SPI's role numbers, in their order. Toolkits and versions spell the names apart. */
// prettier-ignore
export const roles = [
  'invalid', 'accelerator label', 'alert', 'animation', 'arrow', 'calendar', 'canvas', 'check box',
  'check menu item', 'color chooser', 'column header', 'combo box', 'date editor', 'desktop icon',
  'desktop frame', 'dial', 'dialog', 'directory pane', 'drawing area', 'file chooser', 'filler',
  'focus traversable', 'font chooser', 'frame', 'glass pane', 'html container', 'icon', 'image',
  'internal frame', 'label', 'layered pane', 'list', 'list item', 'menu', 'menu bar', 'menu item', 'option pane',
  'page tab', 'page tab list', 'panel', 'password text', 'popup menu', 'progress bar', 'button', 'radio button',
  'radio menu item', 'root pane', 'row header', 'scroll bar', 'scroll pane', 'separator', 'slider',
  'spin button', 'split pane', 'status bar', 'table', 'table cell', 'table column header', 'table row header',
  'tearoff menu item', 'terminal', 'text', 'toggle button', 'tool bar', 'tool tip', 'tree', 'tree table',
  'unknown', 'viewport', 'window', 'extended', 'header', 'footer', 'paragraph', 'ruler', 'application',
  'autocomplete', 'editbar', 'embedded', 'entry', 'chart', 'caption', 'document frame', 'heading', 'page',
  'section', 'redundant object', 'form', 'link', 'input method window', 'table row', 'tree item',
  'document spreadsheet', 'document presentation', 'document text', 'document web', 'document email', 'comment',
  'list box', 'grouping', 'image map', 'notification', 'info bar', 'level bar', 'title bar', 'block quote',
  'audio', 'video', 'definition', 'article', 'landmark', 'log', 'marquee', 'math', 'rating', 'timer', 'static',
  'math fraction', 'math root', 'subscript', 'superscript', 'description list', 'description term',
  'description value', 'footnote', 'content deletion', 'content insertion', 'mark', 'suggestion', 'menu button',
  'switch',
] as const;

export type Role = (typeof roles)[number];

/** What older AT-SPI versions, GTK 4 and ARIA call a role. */
const otherSpellings: Partial<Record<Role, readonly string[]>> = {
  button: ['push button'],
  'check box': ['checkbox'],
  'check menu item': ['menuitemcheckbox'],
  'column header': ['columnheader'],
  'combo box': ['combobox'],
  entry: ['textbox', 'text box'],
  image: ['img'],
  'list box': ['listbox'],
  'list item': ['listitem', 'option'],
  'menu bar': ['menubar'],
  'menu button': ['push button menu'],
  'menu item': ['menuitem'],
  'page tab': ['tab'],
  'page tab list': ['tablist', 'tab list'],
  'password text': ['textbox', 'text box'],
  'progress bar': ['progressbar'],
  'radio button': ['radio'],
  'radio menu item': ['menuitemradio'],
  'scroll bar': ['scrollbar'],
  'spin button': ['spinbutton'],
  'status bar': ['status', 'statusbar'],
  'table cell': ['cell'],
  'table column header': ['columnheader'],
  'table row': ['row'],
  text: ['textbox', 'text box'],
  'tool bar': ['toolbar'],
  'tool tip': ['tooltip'],
  'tree item': ['treeitem'],
};

/** The stable name first, and then every other that means this role. */
function roleSpellings(role: Role): string[] {
  return [role, ...(otherSpellings[role] ?? [])];
}

/** The roles that a pattern names, by any spelling. */
export function rolesMatching(pattern: Pattern): Set<Role> {
  return new Set(pattern.select(roles, roleSpellings));
}

/** What one presses, ticks, types in or drags. */
export const controlRoles: ReadonlySet<Role> = new Set([
  'button',
  'check box',
  'check menu item',
  'combo box',
  'entry',
  'link',
  'menu button',
  'menu item',
  'page tab',
  'password text',
  'radio button',
  'radio menu item',
  'slider',
  'spin button',
  'switch',
  'toggle button',
]);

export function isLabel({ role }: { role: Role }): boolean {
  return role === 'label' || role === 'static';
}

export function isImage({ role }: { role: Role }): boolean {
  return role === 'image' || role === 'icon';
}
