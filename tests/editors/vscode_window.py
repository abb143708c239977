"""Real VS Code with the packed extension: code-server on 127.0.0.1, in headless Chromium."""

import json
import os
import re
import secrets
import shlex
import shutil
import signal
import subprocess
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from browser import Chromium, wait_until

CODES = {"Enter": 13, "Escape": 27, "Space": 32, "End": 35, "F1": 112, "F2": 113, "F12": 123, "Period": 190}
MODIFIERS = {"Alt": 1, "Control": 2, "Shift": 8}
SETTINGS = {
    "workbench.startupEditor": "none",
    "workbench.secondarySideBar.defaultVisibility": "hidden",
    "chat.disableAIFeatures": True,
    "editor.minimap.enabled": False,
    "extensions.autoCheckUpdates": False,
    "extensions.ignoreRecommendations": True,
    "files.autoSave": "off",
    "files.hotExit": "off",
    "files.refactoring.autoSave": False,
    "telemetry.telemetryLevel": "off",
    "terminal.integrated.gpuAcceleration": "off",
}
# A webview is a frame in a frame.
FIND = """(selector) => {
  const walk = (page, x, y) => [
    ...[...page.querySelectorAll(selector)]
        .filter((each) => each.checkVisibility({visibilityProperty: true})).map((each) => {
      const box = each.getBoundingClientRect();
      return {text: each.innerText ?? each.textContent, x: x + box.x + box.width / 2, y: y + box.y + box.height / 2};
    }),
    ...[...page.querySelectorAll("iframe")].flatMap((frame) => {
      const box = frame.getBoundingClientRect();
      return frame.contentDocument && box.width ? walk(frame.contentDocument, x + box.x, y + box.y) : [];
    })];
  return walk(document, 0, 0);
}"""


class Window:
    """`cleanup` ends what it starts. `bin` is first on the editor's PATH, which has no npcc otherwise."""

    def __init__(self, cleanup: ExitStack, scratch: Path, project: Path, vsix: Path) -> None:
        self.bin = scratch / "bin"
        self.bin.mkdir()
        self.settings = scratch / "data/User/settings.json"
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text(json.dumps(SETTINGS), "utf-8")
        password = secrets.token_hex()
        folders = [folder for folder in os.get_exec_path() if not shutil.which("npcc", path=folder)]
        environment = {"PATH": os.pathsep.join([str(self.bin), *folders]), "HOME": str(scratch), "SHELL": "/bin/sh"}
        environment |= {"PASSWORD": password, "EXTENSIONS_GALLERY": "{}"}
        # VS Code takes its environment from a login shell.
        (scratch / ".profile").write_text(f"PATH={shlex.quote(environment['PATH'])}\n", "utf-8")
        command = ["code-server", "--user-data-dir", f"{scratch}/data", "--extensions-dir", f"{scratch}/extensions"]
        subprocess.run([*command, "--install-extension", shutil.copy(vsix, scratch)], env=environment, check=True)

        command += [
            "--bind-addr",
            "127.0.0.1:0",
            "--disable-telemetry",
            "--disable-update-check",
            "--disable-workspace-trust",
        ]
        log = scratch / "log"
        with log.open("wb") as output:
            server = subprocess.Popen(command, env=environment, stdout=output, stderr=output, start_new_session=True)
        cleanup.callback(server.wait)
        cleanup.callback(os.killpg, server.pid, signal.SIGTERM)
        wait_until(lambda: "listening on http" in log.read_text("utf-8"), "code-server")
        address = re.findall(r"http://127\.0\.0\.1:\d+", log.read_text("utf-8"))[0]

        self.browser = Chromium(scratch / "browser")
        cleanup.callback(self.browser.close)
        self.browser.resize(1500, 900)
        self.browser.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.browser.navigate(f"{address}/login")
        self.browser.evaluate(
            "fetch('login', {method: 'POST', redirect: 'manual', "
            f"body: new URLSearchParams({{password: '{password}'}})}})"
        )
        wait_until(lambda: self.browser.call("Network.getCookies")["cookies"], "the login")
        self.browser.navigate(f"{address}/?folder={project}")
        self.see(".explorer-item")

    def find(self, selector: str, text: str = "") -> list[Any]:
        found = self.browser.evaluate(f"({FIND})({json.dumps(selector)})")
        return [each for each in found if text in " ".join(each["text"].split())]

    def see(self, selector: str, text: str = "") -> Any:
        found: list[Any] = []

        def look() -> list[Any]:
            found.extend(self.find(selector, text))
            return found

        wait_until(look, f"{text} in {selector}")
        return found[0]

    def see_no(self, selector: str, text: str = "") -> None:
        wait_until(lambda: not self.find(selector, text), f"the end of {text} in {selector}")

    def see_fewer(self, selector: str, count: int) -> None:
        wait_until(lambda: len(self.find(selector)) < count, f"fewer than {count} of {selector}")

    def click(self, selector: str, text: str = "") -> None:
        place = self.see(selector, text)
        self.browser.call("Input.dispatchMouseEvent", type="mouseMoved", x=place["x"], y=place["y"])
        self.browser.click_at(place["x"], place["y"])

    def press(self, chord: str) -> None:
        *held, key = chord.split("+")
        event = {
            "key": key,
            "code": key if key in CODES else f"Key{key}",
            "modifiers": sum(MODIFIERS[each] for each in held),
        }
        for kind in ("rawKeyDown", "keyUp"):
            self.browser.call(
                "Input.dispatchKeyEvent", type=kind, windowsVirtualKeyCode=CODES.get(key) or ord(key), **event
            )

    def type(self, text: str) -> None:
        for letter in text:
            self.browser.type(letter)

    def pick(self, typed: str, entry: str) -> None:
        """Through the palette, where `>` starts a command, `:` a place, and anything else a file."""
        self.press("F1")
        self.see(".quick-input-box input:focus")
        self.browser.evaluate("document.activeElement.select()")
        self.browser.type(typed)
        self.see(".quick-input-list .focused", entry)
        self.press("Enter")

    def command(self, title: str) -> None:
        self.pick(f">{title}", title)

    def open(self, name: str) -> None:
        self.pick(name, name)
        self.see(".tab.active", name)
        self.see(".editor-instance .monaco-editor.focused")

    def go_to(self, line: int, column: int) -> None:
        self.pick(f":{line}:{column}", f"line {line}")
        self.see_cursor(line, column)

    def see_cursor(self, line: int, column: int) -> None:
        self.see(".statusbar-item", f"Ln {line}, Col {column}")
