// The little of GTK 3 and VTE that a plain terminal window needs, typed once. VTE's library brings GTK and GLib with it.
import koffi from 'koffi';
import { messageOf, ShotboxError } from '@shotbox/core/internal';

/** Any GObject, or other pointer that is only passed back. */
export type Handle = { readonly handle: unique symbol };

function load(): ReturnType<typeof koffi.load> {
  try {
    return koffi.load('libvte-2.91.so.0', { global: true });
  } catch (error) {
    throw new ShotboxError('missing-tool', 'VTE is not installed: sudo apt install libvte-2.91-0', {
      details: [messageOf(error)],
    });
  }
}

export function bindVte() {
  const library = load();
  const bind = <Args extends unknown[], Result = void>(prototype: string) =>
    library.func(prototype) as (...args: Args) => Result;
  type Strings = (string | null)[];
  const connect = bind<[Handle, string, unknown, null, null, number]>(
    'ulong g_signal_connect_data(void *, const char *, void *, void *, void *, int)',
  );
  const handler = koffi.pointer(koffi.proto('void', []));
  return {
    /** For a signal whose arguments are of no interest. */
    on: (object: Handle, signal: string, listener: () => void): void =>
      connect(object, signal, koffi.register(listener, handler), null, null, 0),
    setProgramName: bind<[string]>('void g_set_prgname(const char *)'),
    iterate: bind<[null, number], number>('int g_main_context_iteration(void *, int)'),
    init: bind<[null, null], number>('int gtk_init_check(void *, void *)'),
    newWindow: bind<[number], Handle>('void *gtk_window_new(int)'),
    setTitle: bind<[Handle, string]>('void gtk_window_set_title(void *, const char *)'),
    setDecorated: bind<[Handle, number]>('void gtk_window_set_decorated(void *, int)'),
    setResizable: bind<[Handle, number]>('void gtk_window_set_resizable(void *, int)'),
    add: bind<[Handle, Handle]>('void gtk_container_add(void *, void *)'),
    showAll: bind<[Handle]>('void gtk_widget_show_all(void *)'),
    styleOf: bind<[Handle], Handle>('void *gtk_widget_get_style_context(void *)'),
    newCss: bind<[], Handle>('void *gtk_css_provider_new()'),
    loadCss: bind<[Handle, string, number, null]>(
      'int gtk_css_provider_load_from_data(void *, const char *, intptr_t, void *)',
    ),
    addCss: bind<[Handle, Handle, number]>('void gtk_style_context_add_provider(void *, void *, uint)'),
    parseFont: bind<[string], Handle>('void *pango_font_description_from_string(const char *)'),
    textContextOf: bind<[Handle], Handle>('void *gtk_widget_get_pango_context(void *)'),
    loadFont: bind<[Handle, Handle], Handle | null>('void *pango_context_load_font(void *, void *)'),
    describeFont: bind<[Handle], Handle>('void *pango_font_describe(void *)'),
    familyOf: bind<[Handle], string | null>('const char *pango_font_description_get_family(void *)'),
    newTerminal: bind<[], Handle>('void *vte_terminal_new()'),
    setFont: bind<[Handle, Handle]>('void vte_terminal_set_font(void *, void *)'),
    setSize: bind<[Handle, number, number]>('void vte_terminal_set_size(void *, long, long)'),
    setCursorBlink: bind<[Handle, number]>('void vte_terminal_set_cursor_blink_mode(void *, int)'),
    setAudibleBell: bind<[Handle, number]>('void vte_terminal_set_audible_bell(void *, int)'),
    setColours: bind<[Handle, Float64Array, Float64Array, Float64Array, number]>(
      'void vte_terminal_set_colors(void *, void *, void *, void *, size_t)',
    ),
    setCursorColour: bind<[Handle, Float64Array]>('void vte_terminal_set_color_cursor(void *, void *)'),
    cellWidth: bind<[Handle], number>('long vte_terminal_get_char_width(void *)'),
    cellHeight: bind<[Handle], number>('long vte_terminal_get_char_height(void *)'),
    spawn: bind<[Handle, number, null, Strings, null, number, null, null, null, null, null], number>(
      'int vte_terminal_spawn_sync(void *, int, void *, const char **, void *, int, void *, void *, void *, void *, void *)',
    ),
    feedProgram: bind<[Handle, Buffer, number]>('void vte_terminal_feed_child(void *, void *, intptr_t)'),
    // The mark has koffi free the string once it has copied it.
    text: bind<[Handle, null, null, null], string | null>('str! vte_terminal_get_text(void *, void *, void *, void *)'),
  };
}
