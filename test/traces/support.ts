import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findChromium } from '@shotbox/browser';
import { exampleProject, vitestIn } from '../../packages/vitest/test/project.js';
import { offline } from '../support/chromium.js';
import { systemPython } from '../support/scratch.js';

export const login = [systemPython, fileURLToPath(new URL('fixtures/login.py', import.meta.url))];
export const loginTitle = '<b>"Log" in</b> & \'go\' `${now}`';
export const password = 'hunter2 $x';

/** A page, and every request that it makes and error that it throws. */
export async function openPage() {
  const browser = await chromium.launch({ executablePath: findChromium(), args: offline });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1300, height: 900 }, bypassCSP: true });
  page.setDefaultTimeout(60_000);
  const seen = { requests: [] as string[], errors: [] as string[] };
  page
    .on('request', (request) => seen.requests.push(request.url()))
    .on('pageerror', ({ message }) => seen.errors.push(message));
  return { page, seen };
}

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`)).toEqual([]);
  }
}

/** Runs an exported test where `@shotbox/vitest` can be found. */
export function runExported(source: string, env: Record<string, string> = {}) {
  const dir = exampleProject();
  rmSync(`${dir}/test`, { recursive: true });
  mkdirSync(`${dir}/test`);
  writeFileSync(`${dir}/test/recorded.test.ts`, source);
  return vitestIn(dir, [], env);
}
