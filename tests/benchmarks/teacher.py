"""`cardsuite class` with a teacher who deals round after round, for the class benchmark.

python -m tests.benchmarks.teacher FINISHERS ARGUMENTS...

A round ends when FINISHERS pupils have finished. It then prints a line of JSON.
"""

import json
import sys
import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from suite.base import addresses
from suite.cli.cardsuite import main
from suite.play.classroom import Classroom
from tests.benchmarks.common import memory_mib

BEAT_MS = 5
PODIUM_MS = 2000


class Teacher:
    def __init__(self, classroom, finishers):
        self._classroom, self._finishers = classroom, finishers
        self._last_beat, self._stalls = None, []
        self._began = time.monotonic(), time.process_time()
        self._beats = QTimer(interval=BEAT_MS, timeout=self._beat)
        self._beats.setTimerType(Qt.TimerType.PreciseTimer)
        self._looks = QTimer(interval=500, timeout=self._look)
        self._beats.start()
        self._looks.start()

    def _beat(self):
        """Note for how long the window was deaf, from the first pupil's arrival on."""
        now = time.monotonic()
        if self._last_beat and self._classroom.desks:
            self._stalls.append(now - self._last_beat)
        self._last_beat = now

    def _look(self):
        if self._classroom.progress().finished >= self._finishers:
            self._looks.stop()
            self._classroom.end_round()
            QTimer.singleShot(PODIUM_MS, self._deal_again)

    def _deal_again(self):
        now = time.monotonic(), time.process_time()
        busy = (now[1] - self._began[1]) / (now[0] - self._began[0])
        print(
            json.dumps({"stall": max(self._stalls), "busy": busy, "mib": memory_mib()}), flush=True
        )
        self._began, self._stalls = now, []
        self._classroom.start_round(self._classroom.choices)
        self._looks.start()


def open_with_teacher(classroom, *arguments, open_classroom=Classroom.__init__, **options):
    open_classroom(classroom, *arguments, **options)
    teachers.append(Teacher(classroom, int(sys.argv[1])))


if __name__ == "__main__":
    teachers = []
    addresses.USUAL_PORT = 0
    Classroom.__init__ = open_with_teacher
    application = QApplication(["cardsuite", "-style", "Fusion"])
    sys.exit(main(sys.argv[2:]))
