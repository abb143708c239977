"""Headless Chromium, driven over its debugging pipe, with no network."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any


class Browser:
    def __init__(self, profile: Path) -> None:
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe", f"--user-data-dir={profile}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # the sandbox does not start as root
        # Chromium reads commands from descriptor 3 and answers on 4.
        self.process = subprocess.Popen(
            ["sh", "-c", 'exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh", *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            bufsize=0,
        )
        self.unread = b""
        self.serial = 0
        self.session: dict[str, str] = {}
        self.errors: list[Any] = []
        self.requests: list[str] = []
        self.loaded = False
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = {"sessionId": self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]}
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")
        self.call("Emulation.setDeviceMetricsOverride", width=1280, height=800, deviceScaleFactor=1, mobile=False)

    def close(self) -> None:
        self.session = {}
        self.send("Browser.close", {})
        self.process.communicate()

    def send(self, method: str, parameters: dict[str, Any]) -> None:
        assert self.process.stdin
        self.serial += 1
        message = {"id": self.serial, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")

    def receive(self) -> Any:
        assert self.process.stdout
        while b"\0" not in self.unread:
            more = self.process.stdout.read(1 << 16)
            if not more:
                raise RuntimeError("Chromium has ended")
            self.unread += more
        packet, self.unread = self.unread.split(b"\0", 1)
        message = json.loads(packet)
        event = message.get("method")
        self.loaded = self.loaded or event == "Page.loadEventFired"
        if event == "Runtime.exceptionThrown":
            self.errors.append(message["params"])
        elif event == "Network.requestWillBeSent":
            self.requests.append(message["params"]["request"]["url"])
        return message

    def call(self, method: str, **parameters: Any) -> Any:
        self.send(method, parameters)
        while (message := self.receive()).get("id") != self.serial:
            pass
        if "error" in message or "exceptionDetails" in message["result"]:
            raise RuntimeError(f"{method}: {message}")
        return message["result"]

    def open(self, address: str) -> None:
        # By way of a blank page, since an address that differs only after its # would not load.
        for url in ("about:blank", address):
            self.loaded = False
            self.requests.clear()
            self.call("Page.navigate", url=url)
            while not self.loaded:
                self.receive()

    def evaluate(self, expression: str) -> Any:
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def press(self, *keys: str, shift: bool = False) -> None:
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="rawKeyDown", key=key, modifiers=8 if shift else 0)

    def click(self, selector: str, across: float = 0.5) -> None:
        box = self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")
        place = {"x": box["left"] + box["width"] * across, "y": box["top"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def texts(self, selector: str) -> list[str]:
        """Of each element that matches, with its white space folded."""
        found = self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((each) => each.innerText)")
        return [" ".join(text.split()) for text in found]
