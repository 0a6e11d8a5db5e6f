// The bubblewrap options that leave a program no controller but ours.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

function matching(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

/** For a sandbox whose `/dev` starts empty: adds the pads' nodes. */
export function bindNodes(nodes: readonly string[]): string[] {
  return nodes.flatMap((node) => ['--dev-bind', node, node]);
}

/**
 * For a sandbox that has the machine's `/dev`: hides its input devices, and the raw HID and USB nodes through which
 * hidapi and libusb reach a controller. It lists what is there now, so call it as each program starts.
 */
export function hideControllers(dev = '/dev'): string[] {
  const folders = ['input', 'bus/usb'].map((folder) => join(dev, folder)).filter((folder) => existsSync(folder));
  const files = [...matching(dev, /^(hidraw\d+|uhid|uinput)$/), ...matching(join(dev, 'usb'), /^hiddev\d+$/)];
  return [
    ...folders.flatMap((folder) => ['--tmpfs', folder]),
    // Any bind but --dev-bind is mounted nodev, where not even root can open a device.
    ...files.flatMap((file) => ['--ro-bind', '/dev/null', file]),
  ];
}
