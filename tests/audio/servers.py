"""Private sound and speech servers, for tests and benchmarks."""

import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from array import array
from pathlib import Path

_NOWHERE = f"{os.devnull}/none"  # A path that cannot exist.

# With these variables a process reaches no sound or speech server, and starts none.
NO_SERVERS = {
    "PULSE_SERVER": f"unix:{_NOWHERE}",
    "PIPEWIRE_REMOTE": _NOWHERE,
    "SPEECHD_ADDRESS": f"unix_socket:{_NOWHERE}",
    "SPEECHD_CMD": _NOWHERE,
}
RATE = 44100
_AUDIBLE = 30  # Of 32767.


def wait_until(condition, seconds=15):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"waited {seconds} s in vain"
        time.sleep(0.01)


def private_environment(folder):
    homes = "HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"
    no_bus = {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={_NOWHERE}"}
    return os.environ | no_bus | dict.fromkeys(homes, str(folder))


class SoundServer:
    """A PulseAudio server with two silent outputs: `speakers`, the default, and `headphones`."""

    def __init__(self, folder):
        self._socket = folder / "pulse.socket"
        self.address = f"unix:{self._socket}"
        self._environment = private_environment(folder) | {"PULSE_SERVER": self.address}
        self._recorders = []
        self.start()

    def start(self):
        # Without norewinds, an idle null sink works two seconds ahead.
        sink = f"module-null-sink rate={RATE} norewinds=1 sink_name="
        entry = f"module-native-protocol-unix auth-anonymous=1 socket={self._socket}"
        options = "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"
        source = "module-null-source source_name=microphone"
        modules = f"{sink}speakers", f"{sink}headphones", source, entry
        self.process = subprocess.Popen(
            [shutil.which("pulseaudio"), *options, *(f"--load={each}" for each in modules)],
            env=self._environment,
            stderr=subprocess.DEVNULL,
        )
        wait_until(lambda: self.control("set-default-sink", "speakers").returncode == 0)
        # A recorder on the default source would move whenever that changes.
        self.control("set-default-source", "microphone").check_returncode()

    def freeze(self):
        self.process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._socket.unlink(missing_ok=True)
        while self._recorders:
            self._recorders.pop().close()

    def control(self, *words):
        return subprocess.run(
            ["pactl", *words], env=self._environment, capture_output=True, text=True, timeout=10
        )

    def record(self, sink="speakers"):
        self._recorders.append(recorder := Recorder(sink, self._environment))
        wait_until(lambda: recorder.samples)
        return recorder


class Recorder:
    """Collects what an output plays, and notes when it was first and last audible."""

    def __init__(self, sink, environment):
        self.clear()
        form = "--format=s16ne", f"--rate={RATE}", "--channels=1", "--latency-msec=5"
        self._process = subprocess.Popen(
            ["parec", f"--device={sink}.monitor", *form],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        self._thread = threading.Thread(target=self._listen)
        self._thread.start()

    def clear(self):
        self.samples = array("h")
        self.first_heard = self.last_heard = None  # By time.monotonic().

    def heard(self):
        return self.first_heard is not None

    def is_quiet(self):
        return not self.heard() or time.monotonic() - self.last_heard > 0.3

    def close(self):
        self._process.kill()
        self._process.wait()
        self._thread.join()
        self._process.stdout.close()

    def _listen(self):
        while data := self._process.stdout.read(256):
            samples = array("h", data)
            self.samples.extend(samples)
            if max(map(abs, samples)) > _AUDIBLE:
                self.last_heard = time.monotonic()
                self.first_heard = self.first_heard or self.last_heard


class SpeechServer:
    """A speech-dispatcher server that speaks with espeak-ng through a SoundServer."""

    def __init__(self, folder, sound_server):
        self._folder = folder
        self._socket = folder / "speech.socket"
        self.address = f"unix_socket:{self._socket}"
        self._environment = private_environment(folder) | {"PULSE_SERVER": sound_server.address}
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "pulse"\nAddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n'
        )
        self.start()

    def start(self):
        options = "--run-single", "--timeout=0", f"--config-dir={self._folder}"
        self.process = subprocess.Popen(
            ["speech-dispatcher", *options, f"--socket-path={self._socket}"],
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        wait_until(self._socket.exists)

    def kill(self):
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)  # With its output modules.
        self.process.wait()
        self._socket.unlink(missing_ok=True)


class HungSpeechServer:
    """A socket that lets a client connect, and never answers."""

    def __init__(self, folder):
        self.address = f"unix_socket:{folder / 'hung.socket'}"
        self._clients = []
        self._socket = socket.socket(socket.AF_UNIX)
        self._socket.bind(str(folder / "hung.socket"))
        self._socket.listen()
        self._socket.settimeout(15)

    def wait_for_client(self):
        self._clients.append(self._socket.accept()[0])

    def close(self):
        for each in (*self._clients, self._socket):
            each.close()


def children(pid):
    listed = Path(f"/proc/{pid}/task/{pid}/children").read_text()
    return [int(child) for child in listed.split()]


def is_running(pid):
    try:
        return "zombie" not in Path(f"/proc/{pid}/status").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return False
