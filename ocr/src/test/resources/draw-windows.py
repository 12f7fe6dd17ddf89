#!/usr/bin/python3
"""Draws GTK 3 and Qt 5 windows full of random labels, and saves each with its text boxes.

Usage: xvfb-run -s '-screen 0 2000x1400x24' draw-windows.py FOLDER SEED
Needs python3-gi, gir1.2-gtk-3.0, python3-pyqt5, fonts-cantarell, fonts-liberation, fonts-open-sans.
"""
import os
import random
import subprocess
import sys

WINDOWS = [  # toolkit, font, points, theme, scale
    ("gtk", "Cantarell", 11, "light", 1),
    ("gtk", "Open Sans", 10, "dark", 1),
    ("gtk", "Liberation Serif", 12, "dark", 1),
    ("gtk", "Cantarell", 11, "dark", 2),
    ("qt", "Liberation Sans", 9, "light", 1),
    ("qt", "Liberation Mono", 10, "dark", 1),
    ("qt", "Open Sans", 9, "light", 2),
    ("qt", "Liberation Sans", 10, "dark", 2),
]
WORDS = """account address archive backup balance billing budget calendar camera channel colour contact
copy delivery device display download draft export filter folder gateway history import invoice journal
keyboard language layout library licence margin memory message network notify offline option payment
preview printer privacy profile project proxy quality queue quit rename report restore review schedule
security server share signature speed storage summary sync ticket timer update upload user value verify
volume warning weekly zone all by for in new of on to with""".split()


def phrase(most=3):
    return " ".join(random.sample(WORDS, random.randint(1, most))).capitalize()


def figure():
    n = random.randint
    return random.choice([f"{n(1, 999)}", f"${n(1, 999)}.{n(10, 99)}", f"{n(1, 99)}%", f"{n(2, 900)} MB",
                          f"20{n(10, 30)}-0{n(1, 9)}-{n(10, 28)}", f"{n(1, 9)},{n(100, 999)}"])


def gtk(path, font, points, theme, scale):
    os.environ.update(GDK_SCALE=str(scale), GTK_THEME="Adwaita:" + theme, NO_AT_BRIDGE="1")
    import gi
    gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
    from gi.repository import Gdk, GLib, Gtk
    Gtk.Settings.get_default().props.gtk_font_name = f"{font} {points}"
    window, grid = Gtk.Window(), Gtk.Grid(row_spacing=6, column_spacing=14, margin=12)
    window.add(grid)
    shown = []

    def put(make, text, x, y, width=1):
        widget = make(text)
        grid.attach(widget, x, y, width, 1)
        shown.append((text, widget))
        return widget

    def combo(text):
        box = Gtk.ComboBoxText()
        box.append_text(text)
        box.set_active(0)
        return box

    def button(text):
        icon = random.choice(["document-save", "edit-find", "list-add", "user-trash", "go-home"])
        return Gtk.Button(label=text, always_show_image=random.random() < 0.5,
                          image=Gtk.Image(icon_name=icon + "-symbolic"))

    put(lambda t: Gtk.Label(label=f"<span size='{points * 2400}'><b>{t}</b></span>", use_markup=True),
        phrase(), 0, 0, 4)
    for y in range(1, 9):
        put(lambda t: Gtk.Label(label=t, xalign=0), phrase(), 0, y)
        put(random.choice([lambda t: Gtk.Entry(text=t), combo]), random.choice([figure(), phrase(2)]), 1, y)
        toggle = random.choice([Gtk.CheckButton, Gtk.RadioButton])
        put(lambda t: toggle(label=t, active=y % 2 == 0), phrase(), 2, y).set_sensitive(y != 5)
        pressed = put(random.choice([button, button, lambda t: Gtk.LinkButton(label=t)]), phrase(2), 3, y)
        pressed.get_style_context().add_class(random.choice(["suggested-action", "plain", "plain"]))

    def save():
        Gdk.pixbuf_get_from_window(window.get_window(), 0, 0, *window.get_size()).savev(path + ".png", "png", [], [])
        write(path, scale, [(t, *w.translate_coordinates(window, 0, 0), w.get_allocated_width(),
                             w.get_allocated_height()) for t, w in shown])
        Gtk.main_quit()

    window.show_all()
    GLib.timeout_add(1500, save)
    Gtk.main()


def qt(path, font, points, theme, scale):
    os.environ.update(QT_SCALE_FACTOR=str(scale), QT_FONT_DPI="96")
    from PyQt5 import QtCore, QtGui, QtWidgets as W
    app = W.QApplication([])
    app.setStyle("Fusion")
    app.setFont(QtGui.QFont(font, points))
    if theme == "dark":
        app.setPalette(QtGui.QPalette(QtGui.QColor(58, 60, 66), QtGui.QColor(44, 46, 50)))
    window = W.QWidget()
    grid, menu, tabs, table = W.QGridLayout(window), W.QMenuBar(), W.QTabBar(), W.QTableWidget(5, 4)
    grid.setMenuBar(menu)
    grid.addWidget(tabs, 0, 0, 1, 4)
    grid.addWidget(table, 6, 0, 1, 4)
    shown = []
    for i in range(4):
        name, title = phrase(1), phrase(1)
        shown.append((name, menu, lambda a=menu.addAction("&" + name): menu.actionGeometry(a)))
        shown.append((title, tabs, lambda t=tabs.addTab(title): tabs.tabRect(t)))
    for y in range(5):
        for x, make in enumerate([W.QLabel, W.QLineEdit, random.choice([W.QCheckBox, W.QRadioButton]), W.QPushButton]):
            text, cell = phrase(2), W.QTableWidgetItem(figure() if x % 2 else phrase(1))
            widget = make(text)
            grid.addWidget(widget, y + 1, x)
            table.setItem(y, x, cell)
            shown.append((text, widget, widget.rect))
            shown.append((cell.text(), table.viewport(), lambda c=cell: table.visualItemRect(c)))
    table.horizontalHeader().hide()
    table.verticalHeader().hide()
    table.selectRow(2)
    window.resize(720, 420)
    window.show()
    app.processEvents()
    window.grab().save(path + ".png")
    boxes = [(t, QtCore.QRect(w.mapTo(window, box().topLeft()), box().size())) for t, w, box in shown]
    write(path, scale, [(t, *box.getRect()) for t, box in boxes])


def write(path, scale, labels):
    with open(path + ".tsv", "w") as out:
        for text, *box in labels:
            print(text, *(n * scale for n in box), sep="\t", file=out)


if len(sys.argv) == 3:  # A toolkit takes its scale once, so each window gets a process.
    os.makedirs(sys.argv[1], exist_ok=True)
    for index in range(len(WINDOWS)):
        subprocess.run([sys.executable, *sys.argv, str(index)], check=True)
else:
    toolkit, font, points, theme, scale = WINDOWS[int(sys.argv[3])]
    random.seed(" ".join(sys.argv[2:]))
    name = f"{toolkit}-{font.lower().replace(' ', '-')}-{theme}-{scale}x"
    {"gtk": gtk, "qt": qt}[toolkit](os.path.join(sys.argv[1], name), font, points, theme, scale)
