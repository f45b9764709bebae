"""Clicks rounds of buttons on galculator with dogtail, and prints the time taken and the display after each."""
import json
import subprocess
import sys
import time

from dogtail.config import config

settings = json.loads(sys.argv[1])
config.checkForA11y = False
config.logDebugToFile = config.logDebugToStdOut = False
if "delay" in settings:
    config.actionDelay = config.defaultDelay = config.typingDelay = settings["delay"]

from dogtail import tree

galculator = subprocess.Popen(["galculator"])
application = tree.root.application("galculator")
display = application.child(roleName="text")


def find(name):
    return application.findChild(lambda node: node.name == name and node.showing)


kept = {name: find(name) for name in settings["round"]}
sums = []
began = time.perf_counter()
for _ in range(settings["rounds"]):
    for name in settings["round"]:
        (kept[name] if settings.get("keepsButtons") else find(name)).click()
    sums.append(display.text.strip())
seconds = time.perf_counter() - began
galculator.kill()
print("RESULT", json.dumps({"events": len(sums) * len(settings["round"]), "seconds": seconds, "sums": sums}))
