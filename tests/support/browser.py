"""Headless browsers that look up no host. Each is driven over its own protocol, which needs no library."""

import base64
import json
import os
import socket
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Any


def wait_until(holds: Callable[[], object], what: str) -> None:
    """The deadline only turns a hang into a message."""
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)


class Browser(ABC):
    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def navigate(self, address: str) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any: ...

    @abstractmethod
    def press(self, *keys: str, shift: bool = False) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None: ...

    @abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    @abstractmethod
    def resize(self, width: int, height: int) -> None: ...

    @abstractmethod
    def screenshot(self) -> bytes: ...

    @abstractmethod
    def take_errors(self) -> list[Any]:
        """What scripts have thrown since the last call."""

    def open(self, address: str) -> None:
        # By way of a blank page, since an address that differs only after its # would not load.
        self.navigate("about:blank")
        self.navigate(address)

    def box(self, selector: str) -> Any:
        return self.evaluate(f"document.querySelector({json.dumps(selector)}).getBoundingClientRect().toJSON()")

    def click(self, selector: str, across: float = 0.5) -> None:
        box = self.box(selector)
        self.click_at(int(box["left"] + box["width"] * across), int(box["top"] + box["height"] / 2))

    def texts(self, selector: str) -> list[str]:
        """Of each element that matches, with its white space folded."""
        found = self.evaluate(f"[...document.querySelectorAll({json.dumps(selector)})].map((each) => each.innerText)")
        return [" ".join(text.split()) for text in found]


class Chromium(Browser):
    PROGRAM = "chromium"

    def __init__(self, profile: Path) -> None:
        flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]
        flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--remote-debugging-pipe"]
        flags += [f"--user-data-dir={profile}"]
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

    def navigate(self, address: str) -> None:
        self.loaded = False
        self.requests.clear()
        self.call("Page.navigate", url=address)
        while not self.loaded:
            self.receive()

    def evaluate(self, expression: str) -> Any:
        return self.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def press(self, *keys: str, shift: bool = False) -> None:
        for key in keys:
            self.call("Input.dispatchKeyEvent", type="rawKeyDown", key=key, modifiers=8 if shift else 0)

    def type(self, text: str) -> None:
        self.call("Input.insertText", text=text)

    def click_at(self, x: int, y: int) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, x=x, y=y)

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=False)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def take_errors(self) -> list[Any]:
        errors, self.errors = self.errors, []
        return errors


class Firefox(Browser):
    """Its protocol is Marionette, which carries WebDriver's commands."""

    PROGRAM = "firefox-esr"
    PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
    KEYS = {"Enter": 0x07, "Shift": 0x08, "Escape": 0x0C, "End": 0x10, "Home": 0x11}
    KEYS |= {"ArrowLeft": 0x12, "ArrowUp": 0x13, "ArrowRight": 0x14, "ArrowDown": 0x15}

    def __init__(self, profile: Path) -> None:
        profile.mkdir()
        lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in self.PREFERENCES.items()]
        (profile / "user.js").write_text("".join(lines))
        self.process = subprocess.Popen(
            [self.PROGRAM, "--headless", "--marionette", "--no-remote", "--profile", profile],
            env={**os.environ, "HOME": str(profile)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        port = profile / "MarionetteActivePort"
        wait_until(lambda: port.exists() and port.read_text(), "Firefox")
        with socket.create_connection(("127.0.0.1", int(port.read_text()))) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.call("WebDriver:NewSession")

    def close(self) -> None:
        self.stream.close()
        self.process.terminate()
        self.process.wait()

    def receive(self) -> Any:
        length = b""
        while not length.endswith(b":"):
            if not (digit := self.stream.read(1)):
                raise RuntimeError("Firefox has ended")
            length += digit
        return json.loads(self.stream.read(int(length[:-1])))

    def call(self, command: str, **parameters: Any) -> Any:
        message = json.dumps([0, 1, command, parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise RuntimeError(f"{command}: {error}")
        return result

    def navigate(self, address: str) -> None:
        self.call("WebDriver:Navigate", url=address)
        self.evaluate("window.thrown = [], addEventListener('error', (event) => thrown.push(event.message))")

    def evaluate(self, expression: str) -> Any:
        return self.call("WebDriver:ExecuteScript", script=f"return ({expression});", args=[])["value"]

    def act(self, device: str, actions: list[dict[str, Any]]) -> None:
        self.call("WebDriver:PerformActions", actions=[{"type": device, "id": device, "actions": actions}])

    def press(self, *keys: str, shift: bool = False) -> None:
        strokes = [(kind, key) for key in keys for kind in ("keyDown", "keyUp")]
        strokes = [("keyDown", "Shift"), *strokes, ("keyUp", "Shift")] if shift else strokes
        codes = {key: chr(0xE000 + code) for key, code in self.KEYS.items()}
        self.act("key", [{"type": kind, "value": codes.get(key, key)} for kind, key in strokes])

    def type(self, text: str) -> None:
        self.press(*text)

    def click_at(self, x: int, y: int) -> None:
        buttons: list[dict[str, Any]] = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *buttons])

    def resize(self, width: int, height: int) -> None:
        around = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.call("WebDriver:SetWindowRect", width=width + around[0], height=height + around[1])

    def screenshot(self) -> bytes:
        return base64.b64decode(self.call("WebDriver:TakeScreenshot", full=False)["value"])

    def take_errors(self) -> list[Any]:
        return list(self.evaluate("window.thrown.splice(0)"))
