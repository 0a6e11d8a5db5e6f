import { checkLimit, limits, ShotboxError, type Size } from '@shotbox/core/internal';
import type { Target } from '../chromium/devtools.js';

export interface Viewport extends Size {
  /** Pixels in the screenshot for each CSS pixel, from 0.5 to 4. */
  deviceScale: number;
  /** As on a phone: touch, no hover, and a layout 980 px wide for a page with no viewport tag. */
  mobile: boolean;
}

const defaultSize: Size = { width: 1280, height: 800 };

export function viewportOf(options: Partial<Viewport>, screen: Size = defaultSize): Viewport {
  const { width = screen.width, height = screen.height, deviceScale = 1, mobile = false } = options;
  for (const [side, pixels] of Object.entries({ width, height })) {
    if (!Number.isInteger(pixels) || pixels < 1) {
      throw new ShotboxError('bad-input', `the ${side} must be a whole number of pixels, not ${pixels}`);
    }
    checkLimit(`the ${side}`, pixels, limits.screenSide, 'pixels');
  }
  if (!(deviceScale >= 0.5 && deviceScale <= 4)) {
    throw new ShotboxError('bad-input', `the device scale goes from 0.5 to 4, not ${deviceScale}`);
  }
  checkLimit('the picture', Math.round(width * height * deviceScale ** 2), limits.picturePixels, 'pixels');
  return { width, height, deviceScale, mobile };
}

/** Emulated, since a window cannot be under 500 px wide. It lasts as long as this connection to the tab. */
export async function emulate(tab: Target, { width, height, deviceScale, mobile }: Viewport): Promise<void> {
  const screen = { screenWidth: width, screenHeight: height };
  await Promise.all([
    tab.send('Emulation.setTouchEmulationEnabled', { enabled: mobile, maxTouchPoints: 5 }),
    tab.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: deviceScale,
      mobile,
      ...screen,
    }),
  ]);
}

export async function stopEmulating(tab: Target): Promise<void> {
  await Promise.all([
    tab.send('Emulation.setTouchEmulationEnabled', { enabled: false }),
    tab.send('Emulation.clearDeviceMetricsOverride'),
  ]);
}
