"""Works out, from a room's devices, who is at one game's table and who is missing."""

from collections.abc import Iterable, Sequence
from typing import Any

from suite.catalogue import TURN_GAMES
from suite.games.pace import UNTIL_CLICK, longest_pace
from suite.games.record import Record
from suite.play.device import Device, Presence
from suite.play.guest import Guest
from suite.play.host import Attendance
from suite.play.view import Company


class Table:
    """A game's seats, joined with the devices that play them. Onlookers do not count."""

    def __init__(self, record: Record[Any], own: Device, guests: Sequence[Guest]) -> None:
        self._seats = record.seats
        self._counts = TURN_GAMES[record.game].rules.seating.counts
        self._guests = [guest for guest in guests if guest.seats_in(record.seats)]
        only_looks_on = self._guests and not own.seats_in(record.seats)
        self._devices: list[Device] = [*self._guests] if only_looks_on else [own, *self._guests]

    def attendance(self) -> Attendance:
        devices = self._devices
        return Attendance(
            all_here=all(device.presence is Presence.HERE for device in devices),
            any_watching=any(device.watching for device in devices),
            all_watching=all(device.watching for device in devices),
            pace=longest_pace(device.pace for device in devices),
        )

    def company(self, viewer: Device, starting: bool) -> Company:
        """Return where everyone is, as `viewer` is to be told."""
        not_looking = (
            device
            for device in self._devices
            if device.presence is Presence.HERE and not device.watching and device is not viewer
        )
        return Company(
            away=self._seats_of(self._with_presence(Presence.AWAY, Presence.LOADING)),
            left=self._seats_of(self._with_presence(Presence.LEFT)),
            unready=self._seats_of(not_looking) if starting else (),
            want_rematch=self._seats_of(each for each in self._devices if each.wants_rematch),
            can_rematch=self._enough_have_stayed(),
        )

    def may_end_pause(self, device: Device) -> bool:
        """Say whether a pause that waits for a click is waiting for this device's."""
        return device in self._devices and device.pace == UNTIL_CLICK

    def missing_guest(self, seat: int) -> Guest | None:
        """Return the guest of this seat, if the game is stopped for the lack of them."""
        missing = (guest for guest in self._guests if guest.presence is not Presence.HERE)
        return next((guest for guest in missing if seat in guest.seats_in(self._seats)), None)

    def staying_seats(self) -> list[int]:
        left = self._seats_of(self._with_presence(Presence.LEFT))
        return [number for number in range(len(self._seats)) if number not in left]

    def all_want_rematch(self) -> bool:
        staying = [device for device in self._devices if device.presence is not Presence.LEFT]
        all_want_it = bool(staying) and all(device.wants_rematch for device in staying)
        return all_want_it and self._enough_have_stayed()

    def _enough_have_stayed(self) -> bool:
        """Say whether there can be a rematch. A game with others never turns into a solo one."""
        fewest = max(self._counts[0], min(2, len(self._seats)))
        return len(self.staying_seats()) >= fewest

    def _with_presence(self, *wanted: Presence) -> list[Guest]:
        return [guest for guest in self._guests if guest.presence in wanted]

    def _seats_of(self, devices: Iterable[Device]) -> tuple[int, ...]:
        return tuple(sorted(seat for device in devices for seat in device.seats_in(self._seats)))
