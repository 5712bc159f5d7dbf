"""Players who know only what Orca tells them, and who object to any other word."""

import re

_CELL = r"Row {}, column {}: [^.]+ button\."
_PLACE = r", row (\d), column (\d)"
_GO_ON = "Press Space to go on."
_TIMERS_OVER = 3  # Seconds. No timer in a game at the usual pace is longer.


class MisheardError(Exception):
    """Orca lost, added or cut off something."""


class Listener:
    def __init__(self, desktop):
        self.desktop = desktop
        self.place = (1, 1)
        self.heard = None  # After the last key.

    def start(self, *arguments, until=r"turn\.|Turn over a card\."):
        heard = self.desktop.start(*arguments, until=until)
        print(f"{'start':>8}  {heard}", flush=True)
        if len(re.findall(until, heard.text)) != 1 or heard[-1].cut_off:
            raise MisheardError(f"at the start: {heard}")

    def press(self, key, *patterns, then=None, quiet=0.5):
        """Press a key, hear one utterance for each pattern, and return the last one's text.

        An utterance that matches `then` may follow.
        """
        until = " ".join(patterns)
        heard = self.desktop.press(key, until=until, quiet=1.5 if then else quiet)
        print(f"{key:>8}  {heard}", flush=True)
        texts = [each.text for each in heard]
        if then and re.fullmatch(then, texts[-1]):
            texts.pop()
        is_whole = len(texts) == len(patterns) and all(map(re.fullmatch, patterns, texts))
        if heard.cut_off or not is_whole:
            raise MisheardError(f"{key} should give {patterns}, but gave: {heard}")
        self.heard = heard
        return texts[-1]

    def go_to(self, target):
        while self.place != target:
            row, column = self.place
            if row != target[0]:
                key, row = ("Down", row + 1) if row < target[0] else ("Up", row - 1)
            else:
                key, column = ("Right", column + 1) if column < target[1] else ("Left", column - 1)
            self.press(key, _CELL.format(row, column), quiet=0.2)
            self.place = row, column

    def places_left(self, count):
        said = self.press("ctrl+l", count + r"\.( Row \d: [\d, and]+\.)+")
        rows = re.findall(r"Row (\d): ([^.]+)", said)
        return [(int(row), int(n)) for row, columns in rows for n in re.findall(r"\d", columns)]


class MemoryPlayer(Listener):
    """Plays for all of `names`, and remembers every card that is spoken."""

    def __init__(self, desktop, names, rival=None):
        super().__init__(desktop)
        self._rival = rival
        self._pairs = dict.fromkeys([*names, rival] if rival else names, 0)
        self._mover = names[0]
        self._known = {}
        self._turns = 0

    def play_to_the_end(self):
        said = ""
        while "The game is over." not in said:
            said = self._hear_rival() if self._mover == self._rival else self._play_turn()
            self._turns += 1
            if self._turns == 1:
                self._check_waiting_and_keys()
            self._follow(said)
        if len(self._pairs) == 1:
            title, score = f"All pairs found in {self._turns} turns", r".+ stars? of 3\."
        else:
            is_draw = len(set(self._pairs.values())) == 1
            title = "It's a draw" if is_draw else f"{max(self._pairs, key=self._pairs.get)} wins"
            score = self._score() + r"( A trophy\.)?"
        self.press("space", title + r"( label\.)?", score, quiet=_TIMERS_OVER)

    def _play_turn(self):
        left = self.places_left(r"\d+ cards left")
        pairs = [
            (one, other)
            for one in left
            for other in left
            if one < other and self._known.get(one, one) == self._known.get(other)
        ]
        unknown = [place for place in left if place not in self._known]
        first = pairs[0][0] if pairs else unknown[0]
        self.go_to(first)
        name = self._known[first] = self.press("space", r"[A-Z][\w ]+\.")[:-1]
        partners = [place for place in left if place != first and self._known.get(place) == name]
        second = (partners or [place for place in unknown if place != first])[0]
        self.go_to(second)
        said = self.press("space", r"[A-Z][\w ]+\. " + self._ending())
        self._known[second] = said.partition(".")[0]
        if ("A match!" in said) != (self._known[second] == name):
            raise MisheardError(f"{name} was followed by: {said}")
        return said

    def _hear_rival(self):
        card = rf"([A-Z][\w ]+){_PLACE}\."
        said = self.press("space", card, f"{card} {self._ending()}")
        for name, row, column in re.findall(card, self.heard.text):
            self._known[int(row), int(column)] = name
        return said

    def _ending(self):
        """Return the pattern of what follows the second card of the mover's turn."""
        over = rf"A match! The game is over\. {_GO_ON}"
        others = [name for name in self._pairs if name != self._mover]
        if not others:
            return rf"(A match!|No match\.|{over})"
        again = rf"{self._mover} goes again\." + f" {_GO_ON}" * (self._mover == self._rival)
        passes = rf"({others[0]}'s|Your) turn\." + f" {_GO_ON}" * (others[0] == self._rival)
        return rf"(A match! {again}|No match\. {passes}|{over})"

    def _follow(self, said):
        if "A match!" in said:
            self._pairs[self._mover] += 1
        else:
            self._mover = next((name for name in self._pairs if name != self._mover), self._mover)
        if len(self._pairs) > 1:
            self.press("ctrl+i", self._score())

    def _score(self):
        return " ".join(rf"{name}: {count} pairs?\." for name, count in self._pairs.items())

    def _check_waiting_and_keys(self):
        if unasked := self.desktop.listen(quiet=_TIMERS_OVER):
            raise MisheardError(f"the game did not wait: {unasked}")
        cards = [rf"{name}, row {row}, column {n}\." for (row, n), name in self._known.items()]
        for _ in range(2):  # The same words must be spoken again.
            self.press("ctrl+r", rf"(\w+: )?{' '.join(cards)} .+")
