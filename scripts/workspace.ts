import { existsSync, readdirSync, readFileSync } from 'node:fs';

export interface PackageManifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export function readManifest(dir: string): PackageManifest {
  return JSON.parse(readFileSync(`${dir}/package.json`, 'utf8')) as PackageManifest;
}

/** The `@shotbox/*` packages, by short name and by path from the top of the checkout, where scripts run. */
export function workspacePackages(): { name: string; dir: string }[] {
  return readdirSync('packages')
    .map((name) => ({ name, dir: `packages/${name}` }))
    .filter(({ dir }) => existsSync(`${dir}/package.json`));
}
