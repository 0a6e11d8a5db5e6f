import { beforeAll, expect, test } from 'vitest';
import { compare } from '@shotbox/pixels';
import { forms } from '../a11y/programs.js';
import { inFull } from '../support/full.js';
import { looks, type Toolkit } from './looks.js';

const toolkits: Toolkit[] = ['gtk3', 'gtk4', 'libadwaita', 'qt5'];
let plain: Awaited<ReturnType<typeof looks>>;

beforeAll(async () => void (plain = await looks({}, toolkits)));

test('dark and a text scale reach GTK 3, GTK 4, libadwaita and Qt', async () => {
  for (const [at, { toolkit, brightness, width }] of (await looks({ dark: true, textScale: 2 }, toolkits)).entries()) {
    expect(plain[at]!.brightness, toolkit).toBeGreaterThan(180);
    expect(brightness, toolkit).toBeLessThan(110);
    expect(width / plain[at]!.width, toolkit).toBeGreaterThan(toolkit === 'libadwaita' ? 1.05 : 1.8);
  }
});

test.each(inFull)('a text scale reaches a current GTK 4 on Wayland', async () => {
  const python = forms.currentGtk4[0];
  const [usual] = await looks({ wayland: true }, ['gtk4'], python);
  const [large] = await looks({ wayland: true, textScale: 2 }, ['gtk4'], python);
  expect(large!.width / usual!.width).toBeCloseTo(2, 0);
});

test.each(inFull)('high contrast reaches GTK 3, GTK 4 and libadwaita', async () => {
  for (const [at, { toolkit, brightness, png }] of (
    await looks({ highContrast: true }, toolkits.slice(0, 3))
  ).entries()) {
    expect(brightness, toolkit).toBeGreaterThan(180);
    // Borders are what it darkens most.
    expect((await compare(png, plain[at]!.png, { fuzz: '15%' })).differing, toolkit).toBeGreaterThan(500);
  }
});
