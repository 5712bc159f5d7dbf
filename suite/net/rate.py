"""A limit on how fast something may happen."""


class RateLimit:
    """A token bucket: it allows `burst` events at once, and `per_second` in the long run."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = burst
        self._per_second = per_second
        self._tokens = float(burst)
        self._last: float | None = None

    def would_allow(self, now: float) -> bool:
        """Say whether an event at the time `now` is within the limit, without counting it."""
        elapsed = 0.0 if self._last is None else now - self._last
        self._last = now
        self._tokens = min(self._burst, self._tokens + elapsed * self._per_second)
        return self._tokens >= 1

    def allows(self, now: float) -> bool:
        """Count one event at the time `now`, unless it is over the limit."""
        if not self.would_allow(now):
            return False
        self._tokens -= 1
        return True
