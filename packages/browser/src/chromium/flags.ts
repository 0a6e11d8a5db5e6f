/** Chromium's arguments for `frames`: it draws the same pixels each run, and moves nothing by a clock of its own. */
export const steady: string[] = [
  '--disable-gpu',
  '--disable-threaded-animation',
  '--disable-smooth-scrolling',
  '--disable-checker-imaging',
  '--disable-partial-raster',
  '--disable-skia-runtime-opts',
  '--disable-lcd-text',
  '--font-render-hinting=none',
  '--force-color-profile=srgb',
  // Frames from other sites then share the page's process, and so its stopped animation clock.
  '--disable-site-isolation-trials',
];

/** Launch options for a session with `--a11y`: a real window, the page's tree on the bus, and no tinted glyph edges. */
export const accessible: { headless: false; args: string[] } = {
  headless: false,
  args: ['--force-renderer-accessibility', '--disable-lcd-text'],
};

/** Chromium's arguments that turn off its background services, as far as switches can. */
export const quiet: string[] = [
  '--no-first-run',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-component-extensions-with-background-pages',
  '--disable-field-trial-config',
  '--disable-breakpad',
  '--password-store=basic',
  // Two services have no switch that turns them off. Chromium refuses port 1 without opening a socket.
  '--gaia-url=https://127.0.0.1:1',
  '--component-updater=url-source=https://127.0.0.1:1',
];

const unwantedFeatures = [
  // They talk to a server, or change which address is loaded.
  [
    'Translate',
    'OptimizationHints',
    'MediaRouter',
    'AutofillServerCommunication',
    'NetworkTimeServiceQuerying',
    'HttpsUpgrades',
  ],
  // They show or keep the page before.
  ['PaintHolding', 'BackForwardCache'],
  // They start processes for a toolbar and for tabs that nobody will see, which doubles the cost of a page.
  ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'InitialWebUI', 'WebUIReloadButton'],
  ['PreloadTopChromeWebUI', 'SpareRendererForSitePerProcess'],
].flat();

export const headlessFlags = [
  ...quiet,
  '--headless',
  '--no-startup-window',
  '--disable-gpu',
  '--enable-unsafe-swiftshader',
  '--mute-audio',
  '--hide-scrollbars',
  '--force-color-profile=srgb',
  '--disable-lcd-text',
  // With no mouse on the machine, a page would be told that it cannot be hovered.
  '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
  `--disable-features=${unwantedFeatures.join()}`,
];
