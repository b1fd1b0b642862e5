"""Runs `cagepress studio` and asks it what its page would."""

import http.client
import json
import time
from urllib.parse import quote, urlencode, urlsplit

from program import PATIENCE


class Studio:
    def __init__(self, test, folder=".", *options, **process):
        """`test` is a ProgramTest, which stops it. `folder` is within the test's own."""
        self.test = test
        self.process = test.start("studio", folder, *(options or ["--no-open"]), **process)
        self.address = self.process.stdout.readline().strip()
        test.assertTrue(self.address, "the studio did not start")
        parts = urlsplit(self.address)
        self.port, self.home = parts.port, parts.path

    def raw(self, method, path, body=None, headers=None):
        """The response, with its `body`."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            response.body = response.read()
            return response
        finally:
            connection.close()

    def ask(self, method, route, body, status, query):
        """The answer as JSON if it is that, and otherwise its bytes."""
        response = self.raw(method, f"{self.home}api/{route}?{urlencode(query, quote_via=quote)}", body)
        self.test.assertEqual(response.status, status, response.body[:600])
        return json.loads(response.body) if response.getheader("Content-Type") == "application/json" else response.body

    def get(self, route, status=200, **query):
        return self.ask("GET", route, None, status, query)

    def post(self, route, body=None, status=200, **query):
        """Bytes go as they are, and anything else as JSON."""
        return self.ask("POST", route, body if isinstance(body, bytes) else json.dumps(body or {}), status, query)

    def until(self, recipe, holds=lambda state: state["settled"]):
        """The first state of which something holds."""
        state, end = self.get("state", recipe=recipe), time.monotonic() + PATIENCE
        while not holds(state):
            self.test.assertLess(time.monotonic(), end, state)
            state = {**state, **self.get("state", recipe=recipe, known=state["serial"])}
        return state

    def order(self, route, recipe, status=200, **body):
        """A POST for the recipe's latest version."""
        return self.post(route, {"version": self.get("state", recipe=recipe)["version"], **body}, status, recipe=recipe)

    def set(self, recipe, path, value, status=200):
        return self.order("edit", recipe, status, edits=[{"op": "set", "path": path, "value": value}])
