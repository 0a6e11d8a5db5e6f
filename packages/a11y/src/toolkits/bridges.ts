// What the libraries that a process has loaded say of its tree: that it will have one, or what it lacks for that.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findJavaWrapper } from './environment.js';
import { loaderClass } from './java-loader.js';

/** Empty for a process that has gone. */
function readProcess(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'latin1');
  } catch {
    return '';
  }
}

export const librariesOf = (pid: number): string => readProcess(pid, 'maps');

/** Whether a process has loaded what publishes a tree, though that may take it a while. */
export function publishesTree(pid: number): boolean {
  return /\/lib(?:atk-bridge|atk-wrapper|gtk-4\.|Qt[56]Widgets|Qt[56]Quick)/.test(librariesOf(pid));
}

function hasLibrary(path: string): boolean {
  const byArchitecture = readdirSync('/usr/lib').filter((name) => name.includes('-linux-'));
  return ['/usr/lib', '/usr/lib64', ...byArchitecture.map((name) => join('/usr/lib', name))].some((folder) =>
    existsSync(join(folder, path)),
  );
}

/** A toolkit whose tree comes in a package of its own. */
export interface Bridge {
  toolkit: string;
  debianPackages: string[];
  /** The library that shows that a process uses the toolkit. */
  used: RegExp;
  /** Whether this machine has the toolkit, and whether it has the bridge. */
  survey(): { hasToolkit: boolean; hasBridge: boolean };
}

export const bridges: readonly Bridge[] = [
  {
    toolkit: 'GTK 2',
    debianPackages: ['libgail-common', 'libatk-adaptor'],
    used: /\/libgtk-x11-2\.0\./,
    survey: () => ({
      hasToolkit: hasLibrary('libgtk-x11-2.0.so.0'),
      hasBridge: ['libgail.so', 'libatk-bridge.so'].every((name) => hasLibrary(`gtk-2.0/modules/${name}`)),
    }),
  },
  {
    toolkit: 'Java',
    debianPackages: ['libatk-wrapper-java', 'libatk-wrapper-java-jni'],
    used: /\/libawt_xawt\./,
    survey: () => ({
      hasToolkit: hasLibrary('jvm'),
      hasBridge:
        findJavaWrapper() !== undefined &&
        ['jni', 'java-atk-wrapper', '.'].some((folder) => hasLibrary(`${folder}/libatk-wrapper.so`)),
    }),
  },
  {
    toolkit: 'LibreOffice',
    debianPackages: ['libreoffice-gtk3'],
    used: /\/libvclplug_gen/,
    survey: () => ({
      hasToolkit: hasLibrary('libreoffice/program/soffice.bin'),
      hasBridge: hasLibrary('libreoffice/program/libvclplug_gtk3lo.so'),
    }),
  },
];

/** For a process that has published no tree though its toolkit can: why, and what to do about it. */
export function missingBridge(pid: number): string | undefined {
  const libraries = librariesOf(pid);
  const bridge = bridges.find(({ used }) => used.test(libraries));
  if (!bridge) return undefined;
  if (bridge.toolkit === 'Java' && bridge.survey().hasBridge && !readProcess(pid, 'environ').includes(loaderClass))
    return 'this Java program has no tree because JAVA_TOOL_OPTIONS was replaced: give your options in JDK_JAVA_OPTIONS, or add them to its value';
  return bridge.survey().hasBridge
    ? `this ${bridge.toolkit} program has published no tree, though ${bridge.debianPackages[0]} is installed: its logs may say why`
    : `${bridge.toolkit} has a tree only with more packages: sudo apt install ${bridge.debianPackages.join(' ')}`;
}
