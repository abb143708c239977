"""The language server's messages, documents and diagnostics."""

import json
import os
import unittest

from lsp_client import Client, Json, ServerCase, edited, text_in

GOOD = "behavior cat { state nap { } }\n"
LIBRARY = "task walk()\n"
USER = 'import "lib.npc"\nbehavior cat { state nap { do walk() } }\n'


def change(start: tuple[int, int], end: tuple[int, int], text: str) -> Json:
    ends = [{"line": line, "character": character} for line, character in (start, end)]
    return {"range": {"start": ends[0], "end": ends[1]}, "text": text}


class Life(unittest.TestCase):
    def test_requests_count_only_between_initialize_and_shutdown(self) -> None:
        client = Client("--stdio")
        self.assertEqual(client.exchange("workspace/symbol", {"query": ""})["error"]["code"], -32002)
        client.request("initialize", {"capabilities": {}})
        self.assertEqual(client.exchange("initialize", {})["error"]["code"], -32600)
        self.assertEqual(client.exchange("no/such")["error"]["code"], -32601)
        self.assertIsNone(client.request("shutdown"))
        self.assertEqual(client.exchange("workspace/symbol", {"query": ""})["error"]["code"], -32600)
        client.notify("exit")
        self.assertEqual(client.close(), 0)

    def test_an_end_without_shutdown_is_a_failure(self) -> None:
        self.assertEqual(Client().close(), 1)


class BrokenMessages(ServerCase):
    def test_none_ends_the_server(self) -> None:
        bodies = [b"", b"{", b"[]", b"7", b"\xff\x00", b"[" * 100000, b'{"id":{},"method":"x"}', b'{"id":1e999}']
        for body in bodies:
            self.client.send_body(body)
            self.assertIn(self.client.receive()["error"]["code"], (-32700, -32600), body[:20])
        for length in (b"-1", b"many", b"", b"9" * 30, b"1" + b" " * 5000):
            self.client.write(b"Content-Length: " + length + b"\r\n\r\n{}")
            self.assertEqual(self.client.receive()["error"]["code"], -32700)
        self.client.write(b"noise\r\n\r\nContent-Type: text\r\n\r\nContent-Len")
        self.assertEqual(self.ask("documentSymbol", GOOD)[0]["name"], "cat")

    def test_a_message_may_come_a_byte_at_a_time_with_other_headers(self) -> None:
        body = json.dumps({"id": "x", "method": "workspace/symbol", "params": {"query": ""}}).encode()
        for byte in b"Content-Type: a\r\ncontent-length: %d\r\nOther: b\r\n\r\n%s" % (len(body), body):
            self.client.write(bytes([byte]))
        self.assertEqual(self.client.receive(), {"jsonrpc": "2.0", "id": "x", "result": []})

    def test_wrong_parameters_are_refused(self) -> None:
        document = self.show(GOOD)["textDocument"]
        wrong: list[Json] = [None, 3, {}, {"textDocument": 1}, {"textDocument": document, "position": {"line": -1}}]
        for method in "hover completion definition references rename signatureHelp codeAction prepareRename".split():
            for params in wrong:
                self.assertEqual(self.client.exchange(f"textDocument/{method}", params)["error"]["code"], -32602)
        for method in ("didOpen", "didChange", "didClose"):
            self.client.notify(f"textDocument/{method}", {"textDocument": {"uri": 1}, "contentChanges": [1]})
        far = {"textDocument": document, "position": {"line": 2**40, "character": 2**40}}
        self.assertIsNone(self.client.request("textDocument/hover", far))
        self.assertIsNone(
            self.client.request("textDocument/hover", {**far, "textDocument": {"uri": self.uri("no.npc")}})
        )

    def test_half_a_surrogate_pair_does_not_lose_the_edit(self) -> None:
        self.show("/* \ud83d */ const a = b\n")
        self.assertEqual(self.diagnostics()[0]["range"]["start"]["character"], 18)

    def test_a_pipe_is_not_read(self) -> None:
        os.mkfifo(self.folder / "pipe.npc")
        self.show('import "pipe.npc"\n')
        self.assertIn("not a plain file", self.diagnostics()[0]["message"])
        self.assertEqual(self.client.request("workspace/symbol", {"query": ""}), [])


class Documents(ServerCase):
    def test_columns_are_utf16(self) -> None:
        for start in ("", "\ufeff", "/* " + "\U0001f408é" * 700 + " */"):
            text = start + "/* \U0001f408é */ const a = nothing\n"
            self.show(text)
            self.assertEqual(text_in(text, self.diagnostics()[0]["range"]), "nothing")

    def test_changes_apply_in_order_with_any_line_ends(self) -> None:
        document = self.show("// \U0001f408\r\nconst a = 1\rconst b = /* \U0001f408 */ a\n")["textDocument"]
        changes = [
            change((2, 19), (2, 20), "missing"),
            change((0, 5), (1, 0), "\n\n"),
            change((9, 0), (9, 9), "// end"),
        ]
        self.client.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
        self.assertEqual([found["range"] for found in self.diagnostics()], [change((3, 19), (3, 26), "")["range"]])

    def test_odd_names_and_documents_without_a_file(self) -> None:
        self.write("é #1/lib.npc", LIBRARY)
        self.assertEqual(
            self.ask("definition", USER.replace("walk", "‸walk"), "é #1/a.npc")[0]["uri"], self.uri("é #1/lib.npc")
        )
        self.client.notify("textDocument/didOpen", {"textDocument": {"uri": "untitled:Untitled-1", "text": "const"}})
        self.diagnostics("é #1/a.npc")
        self.assertEqual(self.client.published["untitled:Untitled-1"][0]["code"], "syntax")

    def test_formatting_edits_only_the_lines_that_differ(self) -> None:
        text = "// \U0001f408\r\nconst  a=1\r\nconst b = 2\r\n"
        (edit,) = self.ask("formatting", text)
        self.assertEqual((edit["newText"], edited(text, [edit])), ("const a = 1\r\n", text.replace("  a=", " a = ")))
        self.assertEqual(self.ask("formatting", GOOD), [])
        self.assertIsNone(self.ask("formatting", "const  a ="))


class Diagnostics(ServerCase):
    def test_they_follow_the_unsaved_text_and_end_with_it(self) -> None:
        self.write("a.npc", GOOD)
        document = self.show("const spare = 1\n" + GOOD)
        self.assertEqual([(d["code"], d["severity"], d["tags"]) for d in self.diagnostics()], [("unused", 2, [1])])
        self.show(GOOD.replace("{ }", "{ on done -> npa }"))
        self.assertEqual(self.diagnostics()[0]["message"], "unknown state `npa`\ndid you mean `nap`?")
        self.client.notify("textDocument/didClose", document)
        self.assertEqual(self.diagnostics(), [])

    def test_an_open_importer_follows_an_unsaved_import(self) -> None:
        self.show(USER)
        self.assertIn("cannot import", self.diagnostics()[0]["message"])
        document = self.show(LIBRARY, "lib.npc")
        self.assertEqual(self.diagnostics(), [])
        self.show("task stroll()\n", "lib.npc")
        self.assertEqual(text_in(USER, self.diagnostics()[0]["range"]), "walk")
        self.write("lib.npc", LIBRARY)
        self.client.notify("textDocument/didClose", document)
        self.assertEqual(self.diagnostics(), [])

    def test_a_closed_importer_does_too(self) -> None:
        self.write("lib.npc", LIBRARY)
        self.write("middle.npc", 'import "lib.npc"\n')
        self.write("far/user.npc", USER.replace("lib", "../middle"))
        for library, broken in (("task stroll()\n", True), (LIBRARY, False)):
            self.show(library, "lib.npc")
            while bool(self.client.published.get(self.uri("far/user.npc"))) != broken:
                self.client.receive()

    def test_a_change_on_the_disk_counts(self) -> None:
        self.write("lib.npc", LIBRARY)
        self.show(USER)
        self.assertEqual(self.diagnostics(), [])
        self.write("lib.npc", "")
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": self.uri("lib.npc"), "type": 2}]})
        self.assertEqual(self.diagnostics()[0]["code"], "unknown-name")

    def test_a_mistake_in_another_file_stands_at_its_import(self) -> None:
        self.write("good.npc", "")
        self.write("bad.npc", "const a = !1\nconst c = !2\n")
        self.write("wide.npc", "").write_bytes("const x = 1\n".encode("utf-16"))
        text = 'import "good.npc"\nimport "bad.npc"\nimport "wide.npc"\n'
        self.show(text)
        found = {text_in(text, d["range"]): d for d in self.diagnostics()}
        self.assertEqual((len(self.diagnostics()), set(found)), (2, {'"bad.npc"', '"wide.npc"'}))
        self.assertEqual(found['"bad.npc"']["relatedInformation"][0]["location"]["uri"], self.uri("bad.npc"))


class Tests(ServerCase):
    TEXT = GOOD + 'test "good" for cat { expect in nap }\ntest "bad" for cat {\n  step\n  expect 1 > 2\n}\n'

    def test_a_lens_runs_its_test_and_a_failure_stands_on_its_line(self) -> None:
        good, bad = self.ask("codeLens", self.TEXT)
        self.assertTrue(self.client.request("workspace/executeCommand", good["command"])["passed"])
        self.assertEqual(self.diagnostics(), [])
        self.assertFalse(self.client.request("workspace/executeCommand", bad["command"])["passed"])
        self.assertEqual([text_in(self.TEXT, d["range"]) for d in self.diagnostics()], ["expect 1 > 2"])
        lenses = self.client.request("textDocument/codeLens", {"textDocument": {"uri": self.uri("a.npc")}})
        self.assertEqual([lens["command"]["title"] for lens in lenses], ["Run test (passed)", "Run test (failed)"])
        self.show(self.TEXT + "\n")
        self.assertEqual(self.diagnostics(), [])

    def test_a_closed_file_lists_and_runs_its_tests(self) -> None:
        document = {"textDocument": {"uri": self.write("b.npc", self.TEXT).as_uri()}}
        self.assertEqual([test["name"] for test in self.client.request("npc/tests", document)], ["good", "bad"])
        self.show(self.TEXT)
        self.assertEqual(
            [self.name_of(test["uri"]) for test in self.client.request("npc/tests")], ["a.npc"] * 2 + ["b.npc"] * 2
        )
        result = self.client.request("npc/runTest", {**document, "name": "bad", "page": True})
        self.assertEqual(result["location"]["range"]["start"]["line"], 4)
        self.assertIn("<html", result["page"])

    def test_a_test_may_have_several_agents_and_layers(self) -> None:
        text = "group g { n: int = 0 }\n"
        text += "behavior b { always g.n < 2; state s { on enter { g.n += 1 } }; layer l { state t { } } }\n"
        text += 'test "two" for b { join g 1; spawn b as other { join g 1 }; step }\n'
        result = self.client.request("npc/runTest", {**self.show(text), "name": "two", "page": True})
        self.assertFalse(result["passed"])
        self.assertIn("always", self.diagnostics()[0]["message"])

    def test_the_debugger_shows_the_unsaved_text(self) -> None:
        self.write("a.npc", self.TEXT)
        document = self.show("// not saved yet\n" + self.TEXT)
        self.assertIn(
            "not saved yet", self.client.request("npc/runTest", {**document, "name": "bad", "page": True})["page"]
        )

    def test_an_error_keeps_the_lenses_and_refuses_a_run(self) -> None:
        lens = self.ask("codeLens", self.TEXT + "const a =")[0]
        self.assertIn(
            "has an error", self.client.exchange("workspace/executeCommand", lens["command"])["error"]["message"]
        )


class Graph(ServerCase):
    def lit(self, marked: str) -> tuple[str, list[str]]:
        picture = self.client.request("npc/graph", self.show(marked))
        for state in picture["states"]:
            self.assertIn(state["id"], picture["dot"])
        return picture["behavior"], [state["path"] for state in picture["states"] if state["lit"]]

    def test_it_is_of_the_behavior_and_the_state_at_the_cursor(self) -> None:
        base = "behavior a { state x { state y { } }; state z { on done -> x } }\n"
        self.assertEqual(self.lit(base.replace("y { ", "y {‸ ")), ("a", ["x.y"]))
        self.assertEqual(self.lit(base.replace("-> x", "-> ‸x")), ("a", ["x"]))
        self.assertEqual(self.lit(base + "behavior b extends a { extend state x.y { ‸ } }"), ("b", ["x.y"]))
        self.assertEqual(self.lit(base + 'behavior b extends a { }\ntest "t" for b { expect in ‸z }'), ("b", ["z"]))
        self.assertEqual(self.lit("behavior a { state x { }; layer arms { state y { ‸ } } }"), ("a", ["arms.y"]))

    def test_it_is_drawn_while_the_file_is_half_typed(self) -> None:
        text = "behavior a {\n  condition c = nothing\n  state x {\n    when 1 >‸\n    on done ->\n  }\n  state y {\n"
        self.assertEqual(self.lit(text), ("a", ["x"]))


if __name__ == "__main__":
    unittest.main()
