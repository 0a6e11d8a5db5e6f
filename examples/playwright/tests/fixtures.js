import { fileURLToPath } from 'node:url';
import { test as base } from '@playwright/test';
import { findChromium, quiet, sealed, serve, steady } from '@shotbox/browser';

/** Playwright's `test`, with a browser that sees nothing of your home, and the site on a free port. */
export const test = base.extend({
  launchOptions: [
    async ({ launchOptions }, use) => {
      const home = sealed();
      await use({ ...launchOptions, executablePath: findChromium(), env: home.env, args: [...steady, ...quiet] });
      home.close();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ baseURL }, use) => {
    const server = await serve(fileURLToPath(new URL('../site', import.meta.url)));
    await use(baseURL ?? server.url);
    server.close();
  },
});
