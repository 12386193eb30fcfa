"""Playing at a table on the device."""

from playwright.sync_api import expect

from tests.browser.seating import in_sync

# Long enough to download and compile the engine on a busy machine.
STARTING_MS = 90_000


def start_table(device):
    device.goto()
    device.tap("Start playing")
    expect(device.page.locator("[data-key]").first).to_be_visible(timeout=STARTING_MS)


def ask(device, path, body=None):
    """Ask the open table, past the screens."""
    script = "(sync, [path, body]) => sync.request(sync.tablePath(path), {body: body ?? undefined})"
    return in_sync(device, script, [path, body])


def stored(device):
    return ask(device, "/entries?limit=1000")["entries"]


def engine_of(device):
    return [worker for worker in device.page.workers if "device/worker" in worker.url][-1]


def wait_until_kept(device):
    """Until the service worker has the whole app."""
    device.page.evaluate("""navigator.serviceWorker.controller ? 0
        : new Promise((go) => navigator.serviceWorker.addEventListener("controllerchange", () => go()))""")


def saved(device, name):
    """The bytes of the file that a button or link saves."""
    with device.page.expect_download(timeout=STARTING_MS) as download:
        device.tap(name)
    return download.value.path().read_bytes()
