import { expect, test } from 'vitest';
import { backendNames, backendOptions } from '@shotbox/protocol/internal';
import { backendFor, features, services } from '../src/features.js';
import { hostOptions, sessionFields } from '../src/options.js';
import { unmetOption } from '../src/reuse.js';
import { commonFields } from '../src/runtime/common-options.js';
import type { Feature } from '../src/runtime/feature.js';
import { operations, topics } from '../src/table.js';

type Given = Record<string, unknown>;

function unmet(running: Given, given: Given): string | undefined {
  return unmetOption(hostOptions.parse(running), { options: hostOptions.parse(given), given, cwd: process.cwd() });
}

function check(given: Given): void {
  features.forEach((feature: Feature) => feature.check?.(hostOptions.parse(given), given));
}

test('no two features declare the same option or operation', () => {
  const keys = [commonFields, ...features.map(({ options }) => options)].flatMap(Object.keys);
  expect(keys.toSorted()).toEqual(Object.keys(sessionFields).toSorted());
  expect(topics.flatMap(([, list]) => list)).toHaveLength(operations.size);
});

test('whatever an operation needs is a service', () => {
  const names = services.map(({ enabledBy }) => enabledBy?.[0]);
  expect(names).toEqual(expect.arrayContaining([...operations.values()].flatMap(({ needs = [] }) => needs)));
});

test.each(backendNames)('the options for %s choose its back end, and --reuse accepts them', (name) => {
  const given = backendOptions[name];
  expect(backendFor(given).names).toContain(name);
  expect(unmet(given, given)).toBeUndefined();
  expect(unmet(given, {})).toBeUndefined();
});

test.each<[Given, string]>([
  [{ a11y: true }, 'without --a11y'],
  [{ announceLog: 'said' }, 'without --a11y'],
  [{ vnc: 0 }, 'without --vnc'],
  [{ audio: true }, 'without --audio'],
  [{ desktop: true }, 'without --desktop'],
  [{ systemBus: true }, 'without --system-bus'],
  [{ gamepads: 2 }, 'without --gamepads 2'],
  [{ trace: 'steps' }, 'without --trace'],
  [{ sandbox: true }, 'without --sandbox'],
  [{ network: false }, 'without --no-network'],
  [{ memory: '1G' }, 'without that --memory'],
  [{ screen: 'portrait' }, 'with --screen 1280x800'],
  [{ wayland: true }, 'on the x11 back end'],
  [{ tmux: true }, 'on the x11 back end'],
])('--reuse with %j refuses a plain session, and takes one that has as much or more', (given, reason) => {
  expect(unmet({}, given)).toBe(reason);
  expect(unmet(given, given)).toBeUndefined();
  expect(unmet(given, {})).toBeUndefined();
});

test.each<[Given, Given, string | undefined]>([
  [{ xwayland: true }, { wayland: true }, undefined],
  [{ wayland: true }, { xwayland: true }, 'on the wayland back end'],
  [{ xwayland: true }, { terminal: '80x24' }, 'on the xwayland back end'],
  [{ tmux: true }, { terminal: '80X24' }, undefined],
  [{ terminal: '40x5' }, { terminal: '40x6' }, 'with --terminal 40x5'],
  [{ terminal: '40x5' }, { screen: '1280x800' }, 'on the terminal back end'],
  [{ announceLog: 'said' }, { a11y: true }, undefined],
  [{ gamepads: 2 }, { gamepads: 1 }, undefined],
  [{ mount: ['in'] }, { mount: ['./in:rw'] }, undefined],
  [{ sandbox: true }, { mount: ['in'] }, 'without --mount'],
  [{}, { audio: true, wayland: true, sandbox: true }, 'without --sandbox'],
  [{ slow: 2 }, { slow: 5 }, undefined],
])('a session with %j, reused with %j: %s', (running, given, reason) => {
  expect(unmet(running, given)).toBe(reason);
});

test.each<[Given, string]>([
  [{ terminal: '80x24', screen: 'portrait' }, '--screen is in pixels'],
  [{ terminal: '80x24', announceLog: 'said' }, 'a terminal session cannot take --announce-log'],
  [{ tmux: true, xwayland: true }, 'a terminal session cannot take --xwayland'],
  [{ font: 'Mono' }, '--scheme and --font are for a terminal'],
  [{ tmuxTarget: 'work', network: false }, '--sandbox cannot go with --tmux-target'],
  [{ wayland: true, wm: false }, '--wayland cannot go with --no-wm'],
  [{ sandbox: true, desktop: true }, '--sandbox cannot go with --desktop'],
])('%j is refused before anything starts', (given, message) => {
  expect(() => check(given)).toThrow(message);
});
