"""Answers each line `snapshot PID` with `MILLISECONDS NODES`, reading through pyatspi."""

import sys
import time

import pyatspi
from gi.repository import GLib


def fields(node):
    found = [node.getRole(), node.name, node.description, node.getState()]
    interfaces = node.get_interfaces()
    if "Component" in interfaces:
        found.append(node.queryComponent().getExtents(pyatspi.WINDOW_COORDS))
    if "Action" in interfaces:
        action = node.queryAction()
        found.extend(action.getName(index) for index in range(action.nActions))
    if "Value" in interfaces:
        found.append(node.queryValue().currentValue)
    if "Text" in interfaces:
        text = node.queryText()
        found.append(text.getText(0, text.characterCount))
    return found


def count(node):
    try:
        fields(node)
    except GLib.Error:
        pass  # GTK 4 cannot name some of its actions.
    return 1 + sum(count(child) for child in node if child is not None)


apps = {}
for line in sys.stdin:
    pid = int(line.split()[1])
    if pid not in apps:
        desktop = pyatspi.Registry.getDesktop(0)
        desktop.clear_cache()
        apps[pid] = next(app for app in desktop if app and app.get_process_id() == pid)
    start = time.perf_counter()
    nodes = count(apps[pid][0])
    print((time.perf_counter() - start) * 1000, nodes, flush=True)
