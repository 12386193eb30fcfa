"""A real server, killed without warning."""

import json
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection, HTTPException
from uuid import uuid4

CLIENTS, NOTES_EACH, KILLS = 6, 30, 2


def call(port, method, path, body=None, token=None):
    connection = HTTPConnection("127.0.0.1", port, timeout=30)
    try:
        headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
        connection.request(method, path, body and json.dumps(body), headers)
        response = connection.getresponse()
        answer = json.loads(response.read())
        assert response.status in (200, 201), answer
        return answer
    finally:
        connection.close()


def persistently(*request):
    """As a device does: send the same request until it is answered."""
    deadline = time.monotonic() + 120
    while True:
        try:
            return call(*request)
        except (OSError, HTTPException):
            assert time.monotonic() < deadline
            time.sleep(0.05)


def test_killing_the_server_while_six_clients_write_loses_no_acknowledged_entry_and_doubles_none(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", "companion", "--host", "127.0.0.1", "--port", str(port), "--data", str(tmp_path)]
    acknowledged, progress = {}, threading.Semaphore(0)

    def write():
        for _ in range(NOTES_EACH):
            action = {"id": str(uuid4()), "kind": "note", "text": "Still here"}
            acknowledged[action["id"]] = persistently(port, "POST", entries, action, table["token"])["seq"]
            progress.release()

    server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    try:
        table = persistently(port, "POST", "/api/tables", {"name": "Friday", "game": "gcs"})
        entries = f"/api/tables/{table['id']}/entries"
        with ThreadPoolExecutor(CLIENTS) as pool:
            writers = [pool.submit(write) for _ in range(CLIENTS)]
            for _ in range(KILLS):
                assert all(progress.acquire(timeout=120) for _ in range(CLIENTS * NOTES_EACH // (KILLS + 2)))
                server.kill()
                server.wait()
                assert len(acknowledged) < CLIENTS * NOTES_EACH
                server = subprocess.Popen(command, stdout=subprocess.DEVNULL)
            for writer in writers:
                writer.result()
        stored = persistently(port, "GET", f"{entries}?limit=1000", None, table["token"])["entries"]
    finally:
        server.kill()
        server.wait()
    assert Counter((entry["id"], entry["seq"]) for entry in stored) == Counter(acknowledged.items())
    assert [entry["seq"] for entry in stored] == list(range(1, CLIENTS * NOTES_EACH + 1))
