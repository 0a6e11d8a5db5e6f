// How the accessibility tests start each toolkit's fixture.
import { pathToFileURL } from 'node:url';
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

/** Chromium on one file, and off the network. */
export function chromiumOn(path: string): string[] {
  return [
    'chromium',
    process.getuid?.() === 0 ? ['--no-sandbox'] : [],
    ['--force-renderer-accessibility', '--no-first-run', '--disable-gpu', '--password-store=basic', '--test-type'],
    ['--disable-background-networking', '--disable-component-update', '--disable-sync'],
    ['--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND', '--ozone-platform-hint=auto'],
    `--app=${pathToFileURL(path).href}`,
  ].flat();
}

/** For a call that is to succeed, however busy the machine is. */
export const patiently = { timeoutMs: 60_000 };
