// How the accessibility tests start each toolkit's fixture.
import { a11yFixture } from '../support/accessible-desktop.js';
import { root, systemPython } from '../support/scratch.js';

export const forms = {
  gtk3: [systemPython, a11yFixture('gtk-form.py'), '3'],
  gtk4: [systemPython, a11yFixture('gtk-form.py'), '4'],
  currentGtk4: [`${root}.cache/gtk4/bin/python`, a11yFixture('gtk-form.py'), '4'],
  qt5: [systemPython, a11yFixture('qt-form.py'), '5'],
  qt6: [systemPython, a11yFixture('qt-form.py'), '6'],
  slint: [process.execPath, a11yFixture('slint-form.cjs'), `${root}.cache/slint`],
};

/** For a call that is to succeed, however busy the machine is. */
export const patiently = { timeoutMs: 60_000 };
