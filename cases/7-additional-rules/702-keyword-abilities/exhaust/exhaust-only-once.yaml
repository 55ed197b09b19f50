format: 1
id: exhaust-only-once
title: An exhaust ability can't be activated again, even in a later turn
rules:
  2026-04: ["702.177a"]
players:
  - name: Alex
    battlefield: [{card: Prowcatcher Specialist, as: goblin}, 4 Mountain]
  - name: Bianca
steps:
  - {activate: goblin, by: Alex}
  - resolve: all
  - expect:
      cards: {goblin: {counters: {"+1/+1": 2}}}
  - advance: {turn: Alex, step: main-1}
  - {activate: goblin, by: Alex, refused: true}
