import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface PackageManifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/**
 * What `core` takes from npm, each with its licence file. They are the root's devDependencies, and are built into
 * `dist`, so that `core` installs nothing.
 */
export const bundledInCore = { '@exodus/bytes': 'LICENSE', leven: 'license' };

export function readManifest(dir: string): PackageManifest {
  return JSON.parse(readFileSync(`${dir}/package.json`, 'utf8')) as PackageManifest;
}

/** The `@shotbox/*` packages, by short name and by path from the top of the checkout, where scripts run. */
export function workspacePackages(): { name: string; dir: string }[] {
  return readdirSync('packages')
    .map((name) => ({ name, dir: `packages/${name}` }))
    .filter(({ dir }) => existsSync(`${dir}/package.json`));
}
