"""A GTK3 window of N buttons. Each press counts up a label. Usage: buttons.py N"""

import itertools
import sys

import gi

gi.require_version("Gtk", "3.0")
from gi.repository import Gtk

presses = itertools.count(1)
status = Gtk.Label(label="Pressed 0")
grid = Gtk.Grid()
for index in range(int(sys.argv[1])):
    button = Gtk.Button(label=f"Button {index}")
    button.connect("clicked", lambda _: status.set_text(f"Pressed {next(presses)}"))
    grid.attach(button, index % 16, index // 16, 1, 1)
column = Gtk.Box(orientation=Gtk.Orientation.VERTICAL)
column.add(status)
column.pack_start(Gtk.ScrolledWindow(child=grid), True, True, 0)
window = Gtk.Window(title="Buttons", child=column, default_width=1800, default_height=1000)
window.connect("destroy", Gtk.main_quit)
window.show_all()
Gtk.main()
