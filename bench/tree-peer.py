"""Walks every program's whole tree with libatspi, once for each line on a socket, and answers with the node count."""
import socket
import sys

import gi

gi.require_version("Atspi", "2.0")
from gi.repository import Atspi, GLib


def walk(node):
    node.get_role(), node.get_name(), node.get_description(), node.get_state_set()
    try:
        node.get_extents(Atspi.CoordType.WINDOW)
    except GLib.Error:
        pass
    return 1 + below(node)


def below(node):
    children = (node.get_child_at_index(index) for index in range(node.get_child_count()))
    return sum(walk(child) for child in children if child)


link = socket.socket(socket.AF_UNIX)
link.connect(sys.argv[1])
for _ in link.makefile():
    desktop = Atspi.get_desktop(0)
    programs = [desktop.get_child_at_index(index) for index in range(desktop.get_child_count())]
    link.sendall(f"{sum(map(below, programs))}\n".encode())
