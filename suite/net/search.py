"""Tries a code or a friend's secret at every table on this network, until one lets the guest in."""

from collections.abc import Callable, Iterable
from functools import partial

from suite.base.addresses import table_mailbox
from suite.net import discovery
from suite.net.channel import Channel, ChannelEvent, Failure, Refused, Up
from suite.play.clock import Scheduler

_LOOKING = 6.0  # Seconds for the tables to show themselves to a guest with a code.
_MOST_TELLING_FIRST = (
    Failure.OTHER_VERSION,
    Failure.WRONG_CODE,
    Failure.NO_ANSWER,
    Failure.NO_MAILBOX,
    Failure.NO_TABLE,
)


class TableSearch:
    """Stands in for a Channel, and becomes the first one that comes up.

    With a `secret` it waits for the friend without end. With a `code` it gives up.
    """

    def __init__(
        self,
        scheduler: Scheduler,
        listener: Callable[[ChannelEvent], object],
        *,
        code: str = "",
        secret: str = "",
        remembered: Iterable[str] = (),
    ) -> None:
        self._scheduler = scheduler
        self._listener = listener
        self._code = code
        self._secret = secret
        # One for each table id. Two at one mailbox would meet each other, and use up the code.
        self._channels: dict[str, Channel] = {}
        self._failures: dict[str, Failure] = {}
        self._chosen: Channel | None = None
        self._is_looking = True
        self._finder = discovery.TableFinder(scheduler, self._try_table, remembered)
        if not secret:
            scheduler.call_later(_LOOKING, self._time_is_up)

    @property
    def mailbox(self) -> str:
        return self._chosen.mailbox if self._chosen else ""

    @mailbox.setter
    def mailbox(self, mailbox: str) -> None:
        if self._chosen:
            self._chosen.mailbox = mailbox

    def send(self, message: bytes) -> None:
        if self._chosen:
            self._chosen.send(message)

    def close(self) -> None:
        self._stop_looking()
        for channel in self._channels.values():
            channel.close()

    def _try_table(self, table: discovery.Table) -> None:
        mailbox = table_mailbox(table.address)
        if table.id in self._channels:
            self._channels[table.id].mailbox = mailbox
            return
        for earlier_id, channel in list(self._channels.items()):
            if channel.mailbox == mailbox:  # A new table has taken the place of that one.
                self._channels.pop(earlier_id).close()
        self._channels[table.id] = Channel(
            self._scheduler,
            partial(self._hear, table.id),
            mailbox,
            hosting=False,
            nearby=True,
            code=self._code,
            secret=self._secret,
        )

    def _hear(self, table_id: str, event: ChannelEvent) -> None:
        if isinstance(event, Up) and not self._chosen:
            self._chosen = self._channels.pop(table_id)
            self.close()
            self._channels = {table_id: self._chosen}
        if self._chosen:
            self._listener(event)
        elif isinstance(event, Failure | Refused):
            self._failures[table_id] = event if isinstance(event, Failure) else Failure.NO_ANSWER
            if event is Failure.OTHER_VERSION:  # It knew the code, so it is the right table.
                self._give_up()
            else:
                self._give_up_if_all_failed()

    def _time_is_up(self) -> None:
        self._stop_looking()
        self._give_up_if_all_failed()

    def _stop_looking(self) -> None:
        self._is_looking = False
        self._scheduler.cancel(self._time_is_up)
        self._finder.close()

    def _give_up_if_all_failed(self) -> None:
        if not self._is_looking and self._channels.keys() <= self._failures.keys():
            self._give_up()

    def _give_up(self) -> None:
        self.close()
        failures = self._failures.values()
        self._listener(min(failures, key=_MOST_TELLING_FIRST.index, default=Failure.NO_TABLE))
