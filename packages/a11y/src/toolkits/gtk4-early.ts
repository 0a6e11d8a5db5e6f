// GTK 4 before 4.10, as in Debian 12. Its extents are right, but are those of a widget's content, inside its padding.
import { shownChildren, type RawNode } from '../atspi/raw-node.js';
import { controlRoles } from '../model/roles.js';
import { gtk4 } from './gtk4.js';
import type { Quirks } from './quirks.js';

const libraryClass = /(?:^| )(?:(?:Gtk|Adw|Hdy|Panel|Vte)[A-Z]\w+|Gjs_\w+|[\w.]+\+[A-Z]\w+[a-z])(?= |$)/g;
const camelCase = /^(?:[A-Z][a-z0-9]+){2,}$/;
const widgetWord = /(?:View|Button|Bar|Row|Box|Entry|Item|Widget|Area|Selector|Switcher|Chooser|Editor|Display)$/;

/** A node with no name is named for its class, or for that of its first child. "GitHub" on a button is a name. */
function ownName({ role, name }: RawNode): string {
  if (role === 'label' || role === 'frame' || role === 'dialog') return name === 'GtkLabel' ? '' : name;
  // A notebook gives every tab this one name.
  if ((role === 'page tab' && name === 'Tab') || (role === 'page tab list' && name === 'Tab list')) return '';
  if (!camelCase.test(name)) return name.replaceAll(libraryClass, '');
  const isClass =
    name.search(libraryClass) === 0 || widgetWord.test(name) || !(controlRoles.has(role) || role === 'image');
  return isClass ? '' : name;
}

export const earlyGtk4: Quirks = {
  ...gtk4,
  ownName,
  childShift: undefined,
  mayHaveValue: ({ name }) => name === 'GtkRange',
  reconsider(node) {
    // A scroll bar's value is on the trough inside it.
    if (node.role === 'scroll bar') node.value ??= shownChildren(node)[0]?.value;
  },
};
