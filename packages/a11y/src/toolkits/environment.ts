// What each toolkit must be told before it shows its tree.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Seal } from '@shotbox/seal';
import { loaderClass, loaderClassFile } from './java-loader.js';

/**
 * Undefined removes a variable. Programs ask the session bus where the accessibility bus is, so `AT_SPI_BUS_ADDRESS` is
 * not needed.
 */
const variables: Readonly<Record<string, string | undefined>> = {
  GTK_A11Y: undefined,
  NO_AT_BRIDGE: undefined,
  ACCESSIBILITY_ENABLED: '1',
  GNOME_ACCESSIBILITY: '1',
  // GTK_MODULES would make GTK 3 complain of them.
  GTK2_MODULES: 'gail:atk-bridge',
  SAL_USE_VCLPLUGIN: 'gtk3',
};

/** Where Debian, Fedora and Arch keep Java's ATK wrapper. */
export function findJavaWrapper(): string | undefined {
  const folders = ['/usr/share/java', '/usr/lib64/java-atk-wrapper', '/usr/share/java/java-atk-wrapper'];
  return folders.map((folder) => join(folder, 'java-atk-wrapper.jar')).find(existsSync);
}

function javaOptions(folder: string): string | undefined {
  const wrapper = findJavaWrapper();
  if (!wrapper) return undefined;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${loaderClass}.class`), loaderClassFile());
  return `"-Xbootclasspath/a:${folder}:${wrapper}" -Djavax.accessibility.assistive_technologies=${loaderClass}`;
}

/** Makes the programs that a seal starts from now on show their trees. */
export function exposeTrees(seal: Seal): void {
  const java = javaOptions(join(seal.runtimeDir, 'java'));
  // On Wayland, Qt has to ask whether anyone is listening: see wayland-qt5.ts.
  const qt = { QT_LINUX_ACCESSIBILITY_ALWAYS_ON: seal.env.WAYLAND_DISPLAY ? undefined : '1' };
  seal.addEnv({
    ...variables,
    ...qt,
    ...(java && { JAVA_TOOL_OPTIONS: `${java} ${seal.env.JAVA_TOOL_OPTIONS ?? ''}` }),
  });
}
