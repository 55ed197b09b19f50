"""The reference engine, broken on purpose.

In a game with a player called `Victim crash` it crashes, and so on; for a plain `Victim` it does what the
option `does` names. It plays other games properly. `Broken` is a Python adapter; run as a program, this file
speaks JSON lines and can also break the stream itself.
"""

import ctypes
import json
import os
import subprocess
import sys
import time
from functools import cached_property
from pathlib import Path

import msgspec

from mtgconform import protocol as p


def hang_in_native_code():
    """Lock a mutex twice while holding the GIL: no signal handler or thread of ours will run again."""
    libc, mutex = ctypes.PyDLL(None), ctypes.create_string_buffer(128)
    libc.pthread_mutex_init(mutex, None)
    libc.pthread_mutex_lock(mutex)
    libc.pthread_mutex_lock(mutex)


class Broken(p.Adapter):
    def __init__(self):
        self.options = {}
        self.does = ""  # in the current game
        self.pending = None

    @cached_property
    def engine(self):
        from mtg_reference.adapter import ReferenceAdapter

        engine = ReferenceAdapter()
        engine.handle(p.Hello(protocol=p.VERSION))
        return engine

    def handle(self, request):
        match request:
            case p.Hello():
                return self.hello(request)
            case p.Start():
                name, _, does = request.position.players[0].name.partition(" ")
                self.does = does or self.options.get("does", "") if name == "Victim" else ""
                return self.start(request)
            case p.Act() | p.Answer() if self.does:
                return self.misbehave(request) or self.engine.handle(request)
        return self.engine.handle(request)

    def hello(self, request):
        self.options = request.options
        self.note(f"pid {os.getpid()}")
        if "helpers" in self.options:
            for daemon in (False, True):
                self.note(f"pid {subprocess.Popen(['sleep', '600'], start_new_session=daemon).pid}")
        match self.options.get("does"):
            case "exit-at-start":
                print(*(f"loading part {part}" for part in range(500)), sep="\n", file=sys.stderr)
                print("the card database is missing", file=sys.stderr, flush=True)
                os._exit(7)
            case "hang-at-start":
                hang_in_native_code()
            case "start-slowly":
                time.sleep(1.5)
            case "start-only-once" if "crashed" in Path(self.options["notes"]).read_text():
                return p.Failure(reason="the lock file is stale")
            case "run-alone" if len(Path(self.options["notes"]).read_text().splitlines()) > 1:
                return p.Failure(reason="the port is in use")
        if self.options.get("does") not in ("crash-at-once", "start-only-once"):
            self.engine.handle(p.Hello(protocol=p.VERSION))  # load it now, not in the first game's time
        return p.Welcome(
            name="broken",
            version="1",
            own_cards=False,
            protocol=int(self.options.get("protocol", p.VERSION)),
            editions=tuple(self.options.get("editions", "2026-04").split(",")),
        )

    def start(self, request):
        if self.does in ("crash-at-once", "start-only-once"):
            self.note("crashed")
            os._exit(9)
        if self.does == "support-nothing":
            return p.Unsupported(reason="nothing at all")
        if self.does == "set-up-wrongly":
            request = msgspec.convert(self.with_more_life(msgspec.to_builtins(request)), p.Start)
        self.pending = self.engine.handle(request)
        return self.pending

    @staticmethod
    def with_more_life(start):
        start["position"]["players"][0]["life"] += 1
        return start

    def misbehave(self, request):
        match self.does:
            case "crash":
                print("about to fall over", file=sys.stderr, flush=True)
                os._exit(9)
            case "segfault":
                ctypes.string_at(0)
            case "raise":
                raise KeyError("c99")
            case "call-exit":
                sys.exit(0)
            case "hang":
                self.note("hanging")
                time.sleep(600)
            case "hang-in-native-code":
                self.note("hanging")
                hang_in_native_code()
            case "print-noise":
                os.write(1, b'DEBUG {R}\n{"level": "info"}\n\xff\xfe\x00\n\n')
            case "print-for-ever":
                while True:
                    os.write(1, b"thinking\n" * 1000)
            case "flood-stderr":
                for _ in range(300):
                    os.write(2, b"x" * 2**16)
            case "flood-stderr-for-ever":
                while True:
                    os.write(2, b"x" * 2**16)
            case "send-endless-line":
                while True:
                    os.write(1, b"[" * 2**16)
            case "reply-outside-schema":
                return msgspec.structs.replace(self.pending, step="teatime")
            case "reply-with-wrong-type":
                return self.engine.handle(p.Observe())
            case "ask-for-ever":
                now = self.pending
                asked = {"players": now.players, "deciders": now.deciders, "options": (p.Option(id="p1"),)}
                return p.Question(turn=now.turn, active=now.active, step=now.step, kind="pick", **asked)
            case "refuse-everything":
                return p.Refused(scope="action")
            case "accept-everything":
                return self.pending
            case "fail-and-exit":
                return p.Failure(reason="out of memory")
        return None

    def note(self, line):
        if "notes" in self.options:
            with Path(self.options["notes"]).open("a") as file:
                print(line, file=file)


def main():
    adapter = Broken()
    for line in sys.stdin:
        request = msgspec.json.decode(line, type=p.Request)
        reply = msgspec.to_builtins(adapter.handle(request)) | {"seq": request.seq, "from_the_future": [1]}
        acting = isinstance(request, p.Act)
        if acting and adapter.does == "echo-wrong-seq":
            reply["seq"] -= 1
        text = json.dumps(reply)
        if acting and adapter.does == "reply-twice":
            text += f"\n{text}"
        if acting and adapter.does == "cut-reply-short":
            text = text[:-3]
        print(text, flush=True)
        if reply["type"] == "failure":
            return


if __name__ == "__main__":
    main()
