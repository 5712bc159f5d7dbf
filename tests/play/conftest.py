import pytest

from tests.play.devices import GuestDevice, HostDevice


@pytest.fixture
def host(store, clock):
    return HostDevice(store, clock)


@pytest.fixture
def join(host, open_store, tmp_path, clock):
    def join(name="Ben", seat=None, folder=None):
        return GuestDevice(open_store(tmp_path / (folder or name)), clock).join(host, name, seat)

    return join


@pytest.fixture
def meet(host, join, clock):
    """Ada, who hosts, and Ben, at a game that has just been dealt."""

    def meet(**how):
        host.plan(**how)
        ben = join()
        clock.pump(lambda: host.playing and ben.playing)
        return host, ben

    return meet
