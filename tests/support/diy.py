"""For the DIY example: a stand-in for the Brave Search API, and a plan as a model might submit it."""

import json
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from support.scripted_model import call
from usher.client.servers.config import ServerConfig
from usher.examples.diy.server import SKILLS

KEY = "test-key"
INVENTORY = SKILLS.with_name("inventory.csv")
CODE = {
    "title": "NEC 210.8(A): GFCI protection in garages",
    "url": "https://codes.example/nec-210-8",
    "description": "Garage receptacles need <strong>GFCI</strong> protection &amp; a cover.",
}
LOCAL_CODE = {"title": "Electrical permits in Austin", "url": "https://austin.example/permits", "description": None}
VIDEO = {"title": "Wiring a garage outlet", "url": "https://videos.example/watch?v=1", "video": {"duration": "12:30"}}
REQUEST = "Add a 20 A outlet in my garage in Austin, 100 ft from the panel"
RESEARCH = (
    call("search_building_codes", query="garage outlet")
    + call("search_local_codes", query="garage outlet", location="Austin, TX")
    + call("search_project_videos", query="garage outlet")
    + call("calculate_wire_size", amps=20, length_feet=100, volts=120)
)
PLAN = {
    "approach": "Run a new circuit from the panel to the garage.",
    "skillLevel": "intermediate",
    "proRequired": False,
    "permitRequirements": "An electrical permit.",
    "estimatedDuration": "2 weekends",
    "steps": [
        {"title": "Plan the route", "details": "Mark the studs.", "hours": 1.5},
        {"title": "Pull the cable", "hours": 8},
        {"title": "Connect and test", "hours": 4},
    ],
    "materials": [
        {"name": "8/2 NM-B cable", "category": "Electrical", "quantity": 110, "unit": "ft", "unitPrice": 2.15},
        {"name": "Wire nuts", "category": "electrical", "quantity": 30, "unitPrice": 0.1},
        {"name": "Cable staples", "category": "Fasteners", "quantity": 3, "unit": "box", "unitPrice": 4.35},
    ],
    "tools": [{"name": "Drill", "unitPrice": 79.99}, {"name": "Drill bits", "unitPrice": 12.5}],
    "safetyWarnings": ["Switch off the main breaker."],
    "bestPractices": ["Label the breaker."],
    "commonPitfalls": ["Overfilling the box."],
    "buildingCodes": [CODE["url"]],
    "localCodes": [LOCAL_CODE["url"]],
    "videos": [VIDEO["url"]],
}


def diy_server(**variables):
    return ServerConfig(command=sys.executable, args=["-m", "usher.examples.diy"], env=variables)


class BraveMock(ThreadingHTTPServer):
    """Serves at `url` on loopback, and refuses what Brave's documentation says that it refuses.

    `forced` holds (status, headers, body) replies to send first. `one_a_second` is the free plan's limit.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/res/v1"
        self._lock = threading.Lock()
        self.reset()

    def reset(self):
        self.requests, self.forced, self.one_a_second, self._served = [], [], False, 0.0

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def reply(self, path, params, key):
        with self._lock:
            self.requests.append((path, params))
            query = params.get("q", "")
            if self.forced:
                return self.forced.pop(0)
            if key != KEY:
                return refusal(422, "SUBSCRIPTION_TOKEN_INVALID")
            if not 0 < len(query) <= 400 or len(query.split()) > 50 or not 1 <= int(params["count"]) <= 20:
                return refusal(422, "VALIDATION")
            if self.one_a_second and time.monotonic() - self._served < 1:
                return refusal(429, "RATE_LIMITED", remaining="0, 1500")
            self._served = time.monotonic()
        if path == "/res/v1/videos/search":
            return 200, {}, {"type": "videos", "results": [VIDEO]}
        if path == "/res/v1/web/search":
            return 200, {}, {"type": "search", "web": {"results": [LOCAL_CODE if "permit" in query else CODE]}}
        return refusal(404, "NOT_FOUND")


def refusal(status, code, limit="1, 2000", remaining="1, 1500"):
    headers = {"X-RateLimit-Limit": limit, "X-RateLimit-Remaining": remaining, "X-RateLimit-Reset": "1, 1419704"}
    return status, headers, {"type": "ErrorResponse", "error": {"status": status, "code": code}}


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        status, headers, body = self.server.reply(
            url.path, dict(parse_qsl(url.query)), self.headers["X-Subscription-Token"]
        )
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass
