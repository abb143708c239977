"""`npcc view --follow`: its server, and the page while the trace grows."""

import http.client
import json
import shutil
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from browser import wait_until
from harness import FOLDER, NPCC, PageCase, main, npcc


def piece(number: int) -> bytes:
    return (FOLDER / f"live{number}.trace").read_bytes()


class Following(unittest.TestCase):
    """Each test has a server of its own, for a trace that is not there yet."""

    def setUp(self) -> None:
        super().setUp()
        self.folder = Path(tempfile.mkdtemp(dir=FOLDER))
        shutil.copy(FOLDER / "fixture.npc", self.folder)
        command = [NPCC, "view", "--follow", "--until-eof", "run.trace"]
        pipe = subprocess.PIPE
        self.server = subprocess.Popen(command, cwd=self.folder, stdin=pipe, stdout=pipe, stderr=pipe, text=True)
        self.addCleanup(self.stop)
        assert self.server.stdout
        self.address = self.server.stdout.readline().strip()
        self.port = urlsplit(self.address).port or 0
        self.root = urlsplit(self.address).path

    def stop(self) -> None:
        if self.server.returncode is None:
            _, errors = self.server.communicate()
            self.assertEqual(self.server.returncode, 0, errors)

    def write(self, content: bytes, mode: str = "ab") -> None:
        with (self.folder / "run.trace").open(mode) as trace:
            trace.write(content)


class Server(Following):
    def get(self, path: str, method: str = "GET", **headers: str) -> tuple[int, bytes]:
        connection = http.client.HTTPConnection("127.0.0.1", self.port)
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        answer = response.status, response.read()
        connection.close()
        return answer

    def next_after(self, last: Any = None) -> Any:
        return json.loads(self.get(f"{self.root}trace?ticket={last['ticket'] if last else 0}")[1])

    def test_only_the_page_and_its_trace_are_served_and_only_with_the_token_and_the_host(self) -> None:
        self.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        self.write(piece(1))
        wrong = f"/{'1' if self.root[1] == '0' else '0'}{self.root[2:]}"
        for name in ("", "trace"):
            self.assertEqual(self.get(self.root + name)[0], 200)
            self.assertEqual([self.get(root + name)[0] for root in ("/", wrong, self.root[:-2] + "/")], [403] * 3)
            for host in ("elsewhere.test", f"elsewhere.test:{self.port}", "127.0.0.1", f"127.0.0.1:{self.port}0"):
                self.assertEqual(self.get(self.root + name, Host=host)[0], 403)
            self.assertEqual(self.get(self.root + name, "POST")[0], 405)
        for name in ("fixture.npc", "run.trace", "../fixture.npc", "trace/"):
            self.assertEqual(self.get(self.root + name)[0], 404)

    @unittest.skipUnless(Path("/proc/net/tcp").exists(), "needs Linux")
    def test_it_listens_on_127_0_0_1_only(self) -> None:
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()]
        listening = [row[1] for row in rows if row[1].endswith(f":{self.port:04X}") and row[3] == "0A"]
        self.assertEqual(listening, [f"{socket.htonl(0x7F000001):08X}:{self.port:04X}"])

    def test_a_port_that_is_taken_and_a_folder_are_refused(self) -> None:
        self.assertIn("in use", npcc(1, "view", "--follow", "--until-eof", "--port", str(self.port), "x").stderr)
        self.assertIn("no plain file", npcc(1, "view", "--follow", "--until-eof", ".").stderr)

    def test_half_a_drain_waits_damage_is_told_and_a_file_that_is_begun_again_starts_over(self) -> None:
        data = self.next_after()
        self.assertIn("waiting for run.trace", data["banner"])
        for content, last_tick, behaviors in [(piece(1) + piece(2)[:99], 5, 1), (piece(2)[99:], 15, 0)]:
            self.write(content)
            data = self.next_after(data)
            self.assertEqual([data["lastTick"], len(data["behaviors"]), data["banner"]], [last_tick, behaviors, ""])
            self.assertFalse(data["restart"])
        self.write(b"junk")
        data = self.next_after(data)
        self.assertIn(f"from byte {len(piece(1) + piece(2))}: it does not start", data["banner"])
        for content, last_tick in [(piece(1), 5), ((FOLDER / "paused.trace").read_bytes(), 32)]:
            self.write(content, "wb")
            data = self.next_after(data)
            self.assertEqual([data["restart"], data["lastTick"]], [True, last_tick])

    def test_a_drain_that_is_larger_than_a_piece_comes_whole(self) -> None:
        self.write((FOLDER / "large.trace").read_bytes())
        self.assertGreater(len(self.next_after()["records"]), 100000)

    def test_pages_are_followed_apart_and_the_one_past_the_limit_takes_the_oldest_place(self) -> None:
        self.write(piece(1))
        pages = [self.next_after() for _ in range(9)]
        self.assertEqual([self.next_after(page)["restart"] for page in reversed(pages)], [False] * 8 + [True])


class LivePage(Following, PageCase):
    def wait_for(self, selector: str, start: str) -> None:
        wait_until(lambda: self.browser.texts(selector)[0].startswith(start), f"{selector} to show {start}")

    def begin(self) -> None:
        self.browser.open(self.address)
        self.write(piece(1))
        self.wait_for("#tick", "tick 5 ")

    def test_the_view_follows_through_a_hot_reload_and_each_tick_keeps_its_source(self) -> None:
        self.begin()
        self.shows("#source .step .when", "6", "8")
        shutil.copy(FOLDER / "edited.npc", self.folder / "fixture.npc")
        self.write(piece(2) + piece(3))
        self.wait_for("#tick", "tick 20 ")
        self.shows("#live", "live")
        self.shows("#source .step .when", "7", "9")
        self.shows("#events .kind-reload", "15 reload guard in calm")
        self.browser.open(self.address + "#tick=4&state=stuck")
        self.wait_for("#tick", "tick 4 ")
        self.shows("#live", "held")
        self.shows("#source .step .when", "6", "8")
        self.assertIn("`on jam -> stuck` waits for jam", self.browser.texts("#why")[0])
        self.stop()
        self.wait_for("#banner", "npcc does not answer")

    def test_a_breakpoint_on_a_state_or_a_line_holds_the_view(self) -> None:
        for dot in ("#tree-2 .dot", "#source-9 .dot"):
            self.write(b"", "wb")
            self.begin()
            self.browser.click(dot)
            self.write(piece(2))
            self.wait_for("#live", "held")
            self.assert_tick(6)
            self.shows("#events .current .grow", "calm → attack · on go -> combat")
            self.browser.press("c")
            self.assert_tick(15)
            self.shows("#live", "live")

    def test_old_records_are_let_go_but_not_their_values_and_not_while_they_are_held(self) -> None:
        self.begin()
        self.browser.press("ArrowLeft")
        self.write(piece(2) + piece(3) + piece(4) * 230)
        wait_until(lambda: self.record_count() > 200000, "a full page")
        self.assert_tick(4)
        self.shows("#path", "calm")
        self.browser.press("End")
        wait_until(lambda: self.record_count() < 200000, "the page to let go")
        self.browser.press("Home")
        self.assert_tick(20)
        self.shows("#keys tr:last-child", 'name "Early"')

    def record_count(self) -> int:
        return int(self.browser.texts("#summary")[0].split()[3].replace(",", ""))


if __name__ == "__main__":
    main()
