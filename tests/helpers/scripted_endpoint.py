"""A language model's endpoint on loopback, which says what a test tells it to."""

import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.helpers.small_recipes import ROD

KEY = "sk-test-0123456789abcdef"


@dataclass
class Answer:
    body: str = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    pause_per_byte: float = 0


def says(text, finish="stop", **fields):
    choice = {"message": {"role": "assistant", "content": text, **fields}, "finish_reason": finish}
    return Answer(json.dumps({"choices": [choice]}))


class Scripted(BaseHTTPRequestHandler):
    """Gives the server's `answers` in turn, and then the last one for ever."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "path": self.path, "headers": self.headers})
        answers = self.server.answers
        answer = answers.pop(0) if len(answers) > 1 else answers[0]
        self.send_response(answer.status)
        for header in answer.headers.items():
            self.send_header(*header)
        self.end_headers()
        for piece in answer.body if answer.pause_per_byte else [answer.body]:
            if self.server.closing.wait(answer.pause_per_byte):
                return
            self.wfile.write(piece.encode())

    def log_message(self, *arguments):
        pass


@contextmanager
def scripted_endpoint():
    server = ThreadingHTTPServer(("127.0.0.1", 0), Scripted)
    server.requests, server.answers, server.closing = [], [says(ROD)], threading.Event()
    server.handle_error = lambda *arguments: None  # Clients hang up on purpose.
    server.url = f"http://127.0.0.1:{server.server_port}/v1"
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    try:
        yield server
    finally:
        server.closing.set()
        server.shutdown()
        server.server_close()
