// One run on real devices, in QEMU where this machine has no /dev/uinput. The fixtures act; these tests judge.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runWithUinput } from '../support/uinput-machine.js';
import { colourAt } from '../support/web.js';

const timeoutMs = 600_000;
const dir = mkdtempSync(join(tmpdir(), 'sbtest-pads-'));
let report: Record<string, string[]> & { found: { nodes: string[] } };

beforeAll(async () => {
  await runWithUinput([process.execPath, `${import.meta.dirname}/fixtures/with-uinput.mjs`], dir, timeoutMs);
  report = JSON.parse(readFileSync(`${dir}/report.json`, 'utf8'));
}, timeoutMs + 10_000);

afterAll(() => rmSync(dir, { recursive: true }));

test("an SDL program finds the session's pads, in order, with their js nodes, and no other", () => {
  expect(report.found).toMatchObject({
    sdlNames: ['Xbox 360 Controller', 'Xbox 360 Controller'],
    kernelNames: ['shotbox virtual pad 1', 'shotbox virtual pad 2'],
    opensUinput: false,
  });
  expect(report.found.nodes.map((node) => node.replaceAll(/^.*\/|\d+$/g, ''))).toEqual(['event', 'event', 'js', 'js']);
  expect(report.decoy!.filter((node) => !report.found.nodes.includes(node))).toHaveLength(2);
});

test('each button arrives on the pad that it was pressed on', () => {
  const names = 'a b x y leftshoulder rightshoulder back start guide leftstick rightstick dpup dpdown dpleft dpright';
  expect(report.buttons).toEqual(names.split(' ').flatMap((name) => [`2 ${name} 1`, `2 ${name} 0`]));
});

test('sticks and triggers stay where they are put, until neutral', () => {
  const moved = ['1 leftx -1', '1 lefty 0.5', '2 lefttrigger 0.5', '1 rightx -1', '1 righty 0.5', '2 righttrigger 1'];
  expect(report.axes).toEqual(moved);
  expect(report.neutral).toEqual(moved.map((event) => event.replace(/\S+$/, '0')).sort());
});

test('commands leave a button down through a hold of it, and a killed hold lets go', () => {
  expect(report.leftDown).toEqual(['1 b 1', '1 x 1', '1 x 0', '1 b 0']);
  expect(report.command!.slice(-2)).toEqual(['2 rightx -1', '2 rightx 0']);
  expect(report.killedHold).toEqual(['1 lefttrigger 0']);
  expect(report.noSuchPad).toMatch(/no gamepad 3\n.*2 pads are plugged in/);
});

test("an agent's gamepad tool presses a button", () => {
  expect(report.tool).toEqual(['2 y 1', '2 y 0']);
});

test("spawn reports the program's own pid", () => {
  expect(report.pids![0]).toBe(report.pids![1]);
});

test('the example game is won by pad', async () => {
  expect(await colourAt(readFileSync(`${dir}/won.png`), 240, 160)).toBe('#186038');
});

test('the pads go when the session is killed', () => {
  expect([report.beforeKill, report.afterKill]).toEqual([report.found.nodes, []]);
});
