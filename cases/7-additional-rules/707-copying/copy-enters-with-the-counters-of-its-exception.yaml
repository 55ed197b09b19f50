format: 1
id: copy-enters-with-the-counters-of-its-exception
title: A copy that enters with additional counters as an exception gets them
rules:
  2026-04: ["122.6", "707.9"]
players:
  - name: Alex
    battlefield: [3 Forest, 3 Island]
    hand: [Altered Ego]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Altered Ego, by: Alex, x: 2}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - expect: {cards: {Altered Ego: {power: 4, counters: {+1/+1: 2}}}}
