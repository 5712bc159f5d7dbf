import gc
import os
import random
import shutil

import pytest
from hypothesis import settings

from suite.storage.store import Store
from tests.audio.servers import NO_SERVERS
from tests.clock import Clock
from tests.commands.running import compiled_homework
from tests.guard import sitecustomize
from tests.net.support import mailbox_server

os.environ["PYTHONPATH"] = os.pathsep.join(
    filter(None, [os.path.dirname(sitecustomize.__file__), os.environ.get("PYTHONPATH")])
)
os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = os.environ["LC_ALL"] = "C.UTF-8"
os.environ.update(NO_SERVERS)

# At the usual threshold, a twentieth of the tests' time goes on visiting objects that are in use.
gc.set_threshold(20_000)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def same_luck(request):
    """Gives a test the same deal numbers and computers' choices in every run."""
    random.seed(request.node.name)


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keeps every test, and every process that it starts, away from the real data folder."""
    folder = tmp_path / "data"
    monkeypatch.setenv("CARDSUITE_DATA_DIR", str(folder))
    return folder


@pytest.fixture
def open_store(data_dir):
    """Opens stores, each with its reports in `said`; an empty one ends an outage."""
    opened = []

    def open_one(folder=data_dir):
        said = []
        store = Store(folder, lambda topic, message: said.append(str(message or "")))
        store.said = said
        opened.append(store)
        return store

    yield open_one
    for store in opened:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def mailbox(tmp_path_factory):
    """The address of a real mailbox server, in a process of its own."""
    with mailbox_server(tmp_path_factory.mktemp("mailbox")) as address:
        yield address


@pytest.fixture(scope="session")
def homework(tmp_path_factory):
    if not shutil.which("cc"):
        pytest.skip("needs a C compiler")
    return compiled_homework(tmp_path_factory.mktemp("homework"))


@pytest.fixture
def audio_requests(monkeypatch):
    """What the window asks of its audio workers, which are not started."""
    requests, worker = [], "suite.ui.audio.worker_process.WorkerProcess"
    monkeypatch.setattr(f"{worker}.start", lambda self: None)
    monkeypatch.setattr(f"{worker}.send", lambda self, request, *_: requests.append(request))
    return requests
