"""gunicorn's settings: `gunicorn -c python:companion.hosting.workers`. Its command line overrides any of them."""

import gc
import os
import signal
from types import FrameType
from typing import Any

wsgi_app = "companion.hosting.wsgi:hosted_app()"
bind = "127.0.0.1:8052"
workers = min(os.cpu_count() or 1, 4)
# Each open stream sleeps in a thread of its own.
worker_class = "gthread"
threads = 320
keepalive = 75
control_socket_disable = True


def post_worker_init(worker: Any) -> None:
    """Keep a fifth of the threads free of streams, and end the streams when the worker is asked to stop."""
    from companion.storage.sql.database import store_of

    worker.wsgi.config["MOST_STREAMS"] = worker.cfg.threads * 4 // 5
    # Spares each full collection a walk through every module, which a request would wait for.
    gc.freeze()

    def stop(number: int, frame: FrameType | None) -> None:
        store_of(worker.wsgi).listeners.close()
        worker.handle_exit(number, frame)

    signal.signal(signal.SIGTERM, stop)
