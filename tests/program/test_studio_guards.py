"""Only the studio's own page can drive it, and nothing leads it out of its folder."""

import os
import re
import socket
import time
from pathlib import Path
from urllib.parse import urlsplit

from program import PATIENCE, SMALL_BOOK, ProgramTest
from studio_client import Studio


class Door(ProgramTest):
    def test_it_listens_on_the_loopback_address_alone_and_shares_its_port_with_nobody(self):
        studio = Studio(self)
        self.assertRegex(studio.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/$")
        tables = [path.read_text() for path in Path("/proc/net").glob("tcp*")]
        if tables:
            self.assertEqual(re.findall(rf" (\w+):{studio.port:04X} \w+:0000 0A ", "".join(tables)), ["0100007F"])
        self.assertIn("cannot listen", self.refusal("studio", "--no-open", "--port", studio.port))

    def test_each_run_has_its_own_token_and_nothing_is_served_without_it(self):
        studio, other = Studio(self), Studio(self)
        self.assertEqual(studio.raw("GET", studio.home).status, 200)
        for path in "/", "/api/about", "/main.js", other.home, studio.home[:-2] + "/":
            response = studio.raw("GET", path)
            self.assertEqual(response.status, 403, path)
            self.assertNotIn(studio.home[1:-1].encode(), response.body)
        self.assertEqual(studio.raw("POST", "/api/quit", b"").status, 403)

    def test_another_host_or_origin_is_refused_even_with_the_token(self):
        studio = Studio(self)
        port = studio.port
        for headers in ({"Host": f"rebound.example:{port}"}, {"Host": "127.0.0.1:1"}, {"Origin": "null"},
                        {"Origin": "http://page.example"}, {"Origin": f"http://127.0.0.1:{port + 1}"}):
            self.assertEqual(studio.raw("GET", studio.home + "api/about", None, headers).status, 403, headers)
            self.assertEqual(studio.raw("POST", studio.home + "api/quit", b"", headers).status, 403, headers)
        own = {"Host": f"localhost:{port}", "Origin": f"http://localhost:{port}"}
        self.assertEqual(studio.raw("POST", studio.home + "api/quit", b"", own).status, 200)
        self.assertEqual(studio.process.wait(PATIENCE), 0)

    def test_the_browser_is_started_with_an_address_that_works_once(self):
        self.write("bin/xdg-open", '#!/bin/sh\necho "$1" > given.new && mv given.new given\n').chmod(0o755)
        studio = Studio(self, ".", "--port", "0", env={**os.environ, "PATH": f"{self.folder}/bin:/usr/bin:/bin"})
        end = time.monotonic() + PATIENCE
        while not (self.folder / "given").exists() and time.monotonic() < end:
            time.sleep(0.01)
        given = urlsplit(self.read("given").decode().strip()).path
        self.assertNotIn(studio.home[1:-1], given)
        self.assertEqual(studio.raw("GET", given).getheader("Location"), studio.home)
        self.assertEqual(studio.raw("GET", given).status, 403)

    def test_a_body_past_the_limit_is_refused_before_it_is_sent(self):
        studio = Studio(self)
        for header, status in ("Content-Length: 99999999999", b"413"), ("Transfer-Encoding: chunked", b"400"):
            with socket.create_connection(("127.0.0.1", studio.port), PATIENCE) as connection:
                connection.sendall(f"POST {studio.home}api/edit HTTP/1.1\r\nHost: 127.0.0.1:{studio.port}\r\n"
                                   f"{header}\r\n\r\n".encode())
                self.assertEqual(connection.makefile("rb").readline().split()[1], status)

    def test_a_resumed_download_comes_whole(self):
        studio = Studio(self)
        whole = studio.raw("GET", studio.home).body
        for part in "bytes=10-", "bytes=99999999-":
            self.assertEqual(studio.raw("GET", studio.home, None, {"Range": part}).body, whole)

    def test_only_the_page_and_its_fonts_are_served(self):
        self.write("own.js", "mine")
        studio = Studio(self)
        self.assertIn("default-src 'none'", studio.raw("GET", studio.home).getheader("Content-Security-Policy"))
        script = "tests/browser/all.js"
        for name in "own.js", f"../../{script}", f"%2e%2e/%2e%2e/{script}", f"{self.folder}/own.js":
            self.assertEqual(studio.raw("GET", studio.home + name).status, 404, name)


class Fence(ProgramTest):
    def setUp(self):
        super().setUp()
        self.write("outside/words.txt", "Private words.")
        self.write("outside/theme.yaml", "extends: classic\n")
        self.write("outside/b.yaml", SMALL_BOOK)
        self.write("work/b.yaml", SMALL_BOOK)
        self.work, self.outside = self.folder / "work", self.folder / "outside"
        self.before = self.files("outside")
        self.studio = Studio(self, "work")

    def tearDown(self):
        self.assertEqual(self.files("outside"), self.before)

    def assert_fenced(self, state):
        self.assertIn("outside the studio's folder", str([mistake["message"] for mistake in state["mistakes"]]))

    def test_a_recipe_cannot_name_a_file_outside(self):
        (self.work / "link.txt").symlink_to(self.outside / "words.txt")
        (self.work / "door").symlink_to(self.outside)
        self.write("work/heir.yaml", "extends: classic\nfonts: {clues: ../outside/words.ttf}\n")
        for setting in ("text: ../outside/words.txt", f"text: {self.outside}/words.txt", "text: link.txt",
                        "text: door/words.txt", "text: door/../outside/words.txt", "text: ../outside/absent.txt",
                        "theme: door/theme.yaml", "theme: heir.yaml", "language: ../outside",
                        "printer: door/theme.yaml", "avoid: door/words.txt", "cover: {art: door/words.png}",
                        "parts: [puzzles, door/words.pdf]"):
            with self.subTest(setting):
                self.studio.order("edit", "b.yaml", text=f"{SMALL_BOOK}{setting}\n")
                self.assert_fenced(self.studio.until("b.yaml"))

    def test_a_link_that_stays_inside_is_followed(self):
        self.write("work/texts/words.txt", "My words.")
        (self.work / "link.txt").symlink_to("texts/words.txt")
        self.studio.set("b.yaml", ["text"], "link.txt")
        self.assertEqual(self.studio.until("b.yaml")["mistakes"], [])

    def test_a_recipe_outside_cannot_be_opened(self):
        (self.work / "link.yaml").symlink_to(self.outside / "b.yaml")
        self.studio.get("state", 422, recipe="link.yaml")
        for name in "../outside/b.yaml", str(self.outside / "b.yaml"), "b.yaml\0.yaml":
            self.studio.get("state", 400, recipe=name)

    def test_no_lock_is_written_through_a_link(self):
        (self.work / "b.lock").symlink_to(self.outside / "new.lock")
        self.assert_fenced(self.studio.until("b.yaml"))
        self.studio.order("build", "b.yaml", 422)

    def test_no_output_is_written_or_fetched_through_a_link(self):
        (self.work / "out").symlink_to(self.outside)
        self.assert_fenced(self.studio.order("build", "b.yaml", 422))
        (self.work / "out").unlink()
        self.studio.order("build", "b.yaml")
        (self.work / "out/b.pdf").unlink()
        (self.work / "out/b.pdf").symlink_to(self.outside / "words.txt")
        self.studio.get("built", 422, recipe="b.yaml", name="out/b.pdf")
        self.studio.get("zip", 422, recipe="b.yaml")

    def test_a_pipe_is_not_waited_for(self):
        os.mkfifo(self.work / "b.lock")
        self.assertIn("not an ordinary file", self.studio.until("b.yaml")["mistakes"][0]["message"])
