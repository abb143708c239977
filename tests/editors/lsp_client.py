"""A small client of `npcc lsp`, and a test case that has one. In a text, `‸` marks a place."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

from scratch_case import ScratchCase

MARK = "‸"
Json = Any


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def position_of(text: str, offset: int) -> Json:
    lines = text[:offset].split("\n")
    return {"line": len(lines) - 1, "character": utf16_length(lines[-1])}


def offset_of(text: str, position: Json) -> int:
    lines = text.split("\n")
    start = lines[position["line"]].encode("utf-16-le")[: position["character"] * 2].decode("utf-16-le")
    return sum(len(line) + 1 for line in lines[: position["line"]]) + len(start)


def text_in(text: str, where: Json) -> str:
    return text[offset_of(text, where["start"]) : offset_of(text, where["end"])]


def edited(text: str, edits: list[Json]) -> str:
    places = [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"])) for edit in edits]
    for (start, end), edit in sorted(zip(places, edits), key=lambda pair: pair[0], reverse=True):
        text = text[:start] + edit["newText"] + text[end:]
    return text


class Client:
    def __init__(self, *arguments: str) -> None:
        command = [os.environ["NPCC"], "lsp", *arguments]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.count = 0
        self.notices: list[Json] = []
        self.published: dict[str, list[Json]] = {}

    def write(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def send_body(self, body: bytes) -> None:
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def notify(self, method: str, params: Json = None, **more: Json) -> None:
        self.send_body(json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode())

    def receive(self) -> Json:
        header = self.output.readline()
        assert header and self.output.readline() == b"\r\n", "the server has ended"
        message = json.loads(self.output.read(int(header.split(b":")[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def exchange(self, method: str, params: Json = None) -> Json:
        self.count += 1
        self.notify(method, params, id=self.count)
        while "method" in (message := self.receive()) or message["id"] != self.count:
            self.notices.append(message)
        return message

    def request(self, method: str, params: Json = None) -> Json:
        message = self.exchange(method, params)
        assert "error" not in message, message
        return message["result"]

    def close(self) -> int:
        self.input.close()
        self.output.read()
        self.output.close()
        return self.process.wait()


class ServerCase(ScratchCase):
    capabilities: Json = {"textDocument": {"documentSymbol": {"hierarchicalDocumentSymbolSupport": True}}}

    def setUp(self) -> None:
        super().setUp()
        self.texts: dict[str, str] = {}
        self.client = Client()
        self.addCleanup(self.shut_down)
        start = {"rootUri": self.folder.as_uri(), "capabilities": self.capabilities}
        self.offered = self.client.request("initialize", start)["capabilities"]
        self.client.notify("initialized", {})

    def shut_down(self) -> None:
        self.client.request("shutdown")
        self.client.notify("exit")
        self.assertEqual(self.client.close(), 0)

    def uri(self, name: str) -> str:
        return (self.folder / name).as_uri()

    def name_of(self, uri: str) -> str:
        return os.path.relpath(Path(unquote(urlparse(uri).path)), self.folder)

    def text_of(self, name: str) -> str:
        return self.texts[name] if name in self.texts else self.read(name)

    def show(self, marked: str, name: str = "a.npc") -> Json:
        """Opens the document, or changes it, without saving. Answers the parameters of a request at its mark."""
        text = marked.replace(MARK, "")
        document = {"uri": self.uri(name), "version": self.client.count}
        if name in self.texts:
            self.client.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        else:
            self.client.notify(
                "textDocument/didOpen", {"textDocument": {**document, "languageId": "npc", "text": text}}
            )
        self.texts[name] = text
        return {"textDocument": {"uri": self.uri(name)}, "position": position_of(text, max(marked.find(MARK), 0))}

    def ask(self, method: str, marked: str, name: str = "a.npc", **more: Json) -> Json:
        return self.client.request(f"textDocument/{method}", {**self.show(marked, name), **more})

    def diagnostics(self, name: str = "a.npc") -> list[Json]:
        self.client.exchange("test/wait")
        return self.client.published[self.uri(name)]

    def after(self, edit: Json) -> dict[str, str]:
        """The files that a workspace edit changes, as it leaves them."""
        changes = edit.get("changes") or {c["textDocument"]["uri"]: c["edits"] for c in edit["documentChanges"]}
        return {self.name_of(uri): edited(self.text_of(self.name_of(uri)), edits) for uri, edits in changes.items()}

    def colours(self, text: str, name: str = "a.npc") -> list[tuple[Json, str, str, int]]:
        """The place, the word, the type and the modifiers of each semantic token."""
        data = self.ask("semanticTokens/full", text, name)["data"]
        types = self.offered["semanticTokensProvider"]["legend"]["tokenTypes"]
        lines = [each.encode("utf-16-le") for each in text.split("\n")]
        words, line, column = [], 0, 0
        for down, right, length, kind, modifiers in zip(*[iter(data)] * 5):
            line, column = line + down, right + (0 if down else column)
            start = {"line": line, "character": column}
            word = lines[line][column * 2 : (column + length) * 2].decode("utf-16-le")
            words.append((start, word, types[kind], modifiers))
        return words
