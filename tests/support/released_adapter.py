"""An adapter that knows none of the optional words, as a program. It plays lands, and notes each start."""

import json
import sys
from pathlib import Path

NOW = {
    "type": "priority",
    "turn": 3,
    "active": ["p1"],
    "step": "main-1",
    "players": ["p1"],
    "deciders": ["p1"],
}


def main():
    for request in map(json.loads, sys.stdin):
        reply = NOW
        if request["type"] == "hello":
            reply = {"type": "welcome", "protocol": 1, "name": "old", "version": "1"}
            reply |= {"editions": ["2026-04"], "own_cards": False}
        elif request["type"] == "start":
            position = request["position"]
            cards = {c["id"]: {key: c[key] for key in ("id", "zone", "owner")} for c in position["cards"]}
            with Path(sys.argv[1]).open("a") as starts:
                print(json.dumps(position), file=starts)
        elif request["type"] == "act" and request["action"]["kind"] == "play":
            cards[request["action"]["card"]]["zone"] = "battlefield"
        elif request["type"] == "observe":
            players = [{"id": player["id"], "life": player["life"]} for player in position["players"]]
            reply = {"type": "state", "pending": NOW, "players": players, "objects": list(cards.values())}
        else:
            reply = {"type": "unsupported", "reason": "only lands"}
        print(json.dumps(reply | {"seq": request["seq"]}), flush=True)


if __name__ == "__main__":
    main()
