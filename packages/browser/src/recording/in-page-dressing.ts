// Runs in the page. Playwright sends a function as its source, so it may use nothing from outside itself.

export interface PageDressing {
  point(x: number, y: number, pressed: boolean): void;
  caption(text: string, holdMs: number): void;
  remove(): void;
}

export type DressedWindow = Window & { shotboxDressing?: PageDressing };

export function installOverlay(): void {
  const own: DressedWindow = window;
  own.shotboxDressing?.remove();
  const listening = new AbortController();
  const listen = { capture: true, passive: true, signal: listening.signal };

  // Styles are set through the CSSOM, which a content security policy does not forbid.
  const styled = (style: string): HTMLElement => {
    const element = document.createElement('div');
    element.style.cssText = style;
    return element;
  };
  const dot = styled(`position: fixed; display: none; box-sizing: border-box; width: 22px; height: 22px; margin: -11px;
    border-radius: 50%; background: #1118; border: 2px solid #fff; box-shadow: 0 0 0 1px #0008; transition: scale 80ms`);
  const label =
    styled(`position: fixed; display: none; bottom: 28px; left: 0; right: 0; margin: auto; width: fit-content;
    max-width: 80vw; padding: 8px 18px; border-radius: 10px; background: #111e; color: #fff; box-shadow: 0 0 0 1px #fff5;
    font: 600 20px/1.3 sans-serif; text-align: center; white-space: pre-wrap; overflow-wrap: anywhere`);
  const layer = styled('all: initial; position: fixed; z-index: 2147483647; pointer-events: none');
  layer.popover = 'manual';
  layer.ariaHidden = 'true';
  // Closed, so that neither the page's styles nor a test's locators find a caption.
  layer.attachShadow({ mode: 'closed' }).append(label, dot);

  const raise = (): void => {
    if (!document.documentElement) return;
    if (!layer.isConnected) document.documentElement.append(layer);
    // The top layer is in order of showing, so this also gets above a modal dialog.
    layer.togglePopover(false);
    layer.togglePopover(true);
  };

  let place: [number, number] | undefined;
  let captionTimer: number | undefined;
  const dressing: PageDressing = {
    point(x, y, pressed) {
      if (window.parent !== window) {
        // A frame draws nothing itself. It can tell its parent only if both are of one origin.
        const frame = window.frameElement;
        const box = frame?.getBoundingClientRect();
        const parent: DressedWindow = window.parent;
        if (frame && box)
          parent.shotboxDressing?.point(x + box.x + frame.clientLeft, y + box.y + frame.clientTop, pressed);
        return;
      }
      place = [x, y];
      Object.assign(dot.style, { display: 'block', left: `${x}px`, top: `${y}px`, scale: pressed ? '0.6' : '1' });
      raise();
    },
    caption(text, holdMs) {
      label.textContent = text;
      label.style.display = text ? 'block' : 'none';
      raise();
      clearTimeout(captionTimer);
      captionTimer = window.setTimeout(() => (label.style.display = 'none'), holdMs);
    },
    remove() {
      listening.abort();
      layer.remove();
      delete own.shotboxDressing;
    },
  };
  Object.defineProperty(own, 'shotboxDressing', { value: dressing, configurable: true });

  for (const type of ['pointermove', 'pointerdown', 'pointerup', 'dragover'] as const) {
    addEventListener(type, (event) => dressing.point(event.clientX, event.clientY, event.buttons !== 0), listen);
  }
  for (const type of ['toggle', 'focusin']) {
    addEventListener(type, (event) => event.target !== layer && layer.isConnected && raise(), listen);
  }

  // The place is in storage only between two documents, so the page's own scripts never see it.
  if (window.parent !== window) return;
  try {
    const kept = JSON.parse(sessionStorage.getItem('shotbox-pointer') ?? 'null') as typeof place;
    sessionStorage.removeItem('shotbox-pointer');
    if (kept) addEventListener('DOMContentLoaded', () => dressing.point(...(place ?? kept), false), listen);
    addEventListener(
      'pagehide',
      () => place && sessionStorage.setItem('shotbox-pointer', JSON.stringify(place)),
      listen,
    );
  } catch {
    // A page with no origin has no storage. The pointer is then back with its next move.
  }
}
