// One virtual device. The requests and layouts are those of <linux/uinput.h> on 64-bit, little-endian machines.
import { closeSync, constants, openSync, readdirSync, writeSync } from 'node:fs';
import { getSystemErrorName } from 'node:util';
import { ShotboxError } from '@shotbox/core/internal';
import koffi from 'koffi';
import { allControls, EV_ABS, EV_KEY, type Control, type Setting } from './controls.js';
import { uinputError, uinputPath } from './requirements.js';

const UI_DEV_CREATE = 0x5501;
const UI_DEV_SETUP = 0x405c5503;
const UI_ABS_SETUP = 0x401c5504;
const UI_SET_EVBIT = 0x40045564;
const UI_SET_KEYBIT = 0x40045565;
const UI_SET_ABSBIT = 0x40045567;
const UI_GET_SYSNAME_64 = 0x8040552c;

/** Bus (USB), vendor, product and version of a wired Xbox 360 pad. Games choose their mapping by these. */
const identity = [3, 0x045e, 0x028e, 0x0114];
const eventBytes = 24;

const libc = koffi.load(null);
const ioctl = {
  withNumber: libc.func('int ioctl(int, ulong, ulong)') as (fd: number, request: number, value: number) => number,
  withBuffer: libc.func('int ioctl(int, ulong, void *)') as (fd: number, request: number, data: Buffer) => number,
};

/** `struct uinput_abs_setup`. Its fuzz stays 0, or the kernel would smooth small moves away. */
function axisSetup({ code, min, max }: Control): Buffer {
  const setup = Buffer.alloc(28);
  setup.writeUInt16LE(code, 0);
  setup.writeInt32LE(min, 8);
  setup.writeInt32LE(max, 12);
  return setup;
}

/** `struct uinput_setup`. */
function deviceSetup(name: string): Buffer {
  const setup = Buffer.alloc(92);
  identity.forEach((part, index) => setup.writeUInt16LE(part, 2 * index));
  setup.write(name, 8, 79);
  return setup;
}

/** The kernel removes the device when its descriptor closes, so it cannot outlive this process. */
export class UinputDevice implements Disposable {
  /** Its `/dev/input/eventN`, and its `/dev/input/jsN` where the kernel has joydev. */
  readonly nodes: readonly string[];
  #fd: number | undefined;

  constructor(name: string) {
    try {
      this.#fd = openSync(uinputPath, constants.O_WRONLY);
    } catch (error) {
      throw uinputError(error);
    }
    try {
      this.nodes = this.#create(name);
    } catch (error) {
      this[Symbol.dispose]();
      throw error;
    }
  }

  report(changes: readonly Setting[]): void {
    // The last `struct input_event` stays all zeros, which is SYN_REPORT.
    const events = Buffer.alloc(eventBytes * (changes.length + 1));
    changes.forEach(({ control, value }, index) => {
      events.writeUInt16LE(control.type, eventBytes * index + 16);
      events.writeUInt16LE(control.code, eventBytes * index + 18);
      events.writeInt32LE(value, eventBytes * index + 20);
    });
    writeSync(this.#open(), events);
  }

  [Symbol.dispose](): void {
    if (this.#fd !== undefined) closeSync(this.#fd);
    this.#fd = undefined;
  }

  #open(): number {
    if (this.#fd === undefined) throw new ShotboxError('session-lost', 'the gamepad has been unplugged');
    return this.#fd;
  }

  #create(name: string): string[] {
    for (const type of [EV_KEY, EV_ABS]) this.#ask(UI_SET_EVBIT, type);
    for (const control of allControls) {
      this.#ask(control.type === EV_KEY ? UI_SET_KEYBIT : UI_SET_ABSBIT, control.code);
      if (control.type === EV_ABS) this.#ask(UI_ABS_SETUP, axisSetup(control));
    }
    this.#ask(UI_DEV_SETUP, deviceSetup(name));
    this.#ask(UI_DEV_CREATE, 0);
    const sysname = Buffer.alloc(64);
    this.#ask(UI_GET_SYSNAME_64, sysname);
    return readdirSync(`/sys/devices/virtual/input/${sysname.toString('latin1', 0, sysname.indexOf(0))}`)
      .filter((entry) => /^(event|js)\d+$/.test(entry))
      .map((entry) => `/dev/input/${entry}`);
  }

  #ask(request: number, argument: number | Buffer): void {
    const fd = this.#open();
    const result =
      typeof argument === 'number' ? ioctl.withNumber(fd, request, argument) : ioctl.withBuffer(fd, request, argument);
    if (result >= 0) return;
    const reason = getSystemErrorName(-koffi.errno());
    throw new ShotboxError('start-failed', `${uinputPath} refused request 0x${request.toString(16)}: ${reason}`);
  }
}
