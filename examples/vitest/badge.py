#!/usr/bin/python3
"""A small GTK 3 program to test: it makes a name badge, with a stripe that is red for a speaker."""
import gi

gi.require_version("Gtk", "3.0")
from gi.repository import GLib, Gtk

name = Gtk.Entry()
label = Gtk.Label(label="_Name", use_underline=True, mnemonic_widget=name, xalign=0)
speaker = Gtk.CheckButton(label="Speaker")
stripe = Gtk.Box(height_request=40, name="stripe")
stripe.get_accessible().set_name("Stripe")
button = Gtk.Button(label="Print")
status = Gtk.Label(label="Nothing printed")
style = Gtk.CssProvider()
stripe.get_style_context().add_provider(style, Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION)


def paint(*_):
    style.load_from_data(b"* { background: %s }" % (b"#c01c28" if speaker.get_active() else b"#1c71d8"))


def print_badge(_):
    status.set_text("Printing")
    GLib.timeout_add(300, status.set_text, f"Printed a badge for {name.get_text()}")


speaker.connect("toggled", paint)
button.connect("clicked", print_badge)
paint()

column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL, spacing=8, margin=16, width_request=280)
for widget in label, name, speaker, stripe, button, status:
    column.add(widget)
window = Gtk.Window(title="Badge", child=column)
window.connect("destroy", Gtk.main_quit)
window.show_all()
Gtk.main()
