format: 1
id: counters-are-spread-only-onto-what-can-have-them
title: Forgotten Ancient can move its counters only onto a creature that can have them
rules:
  2026-04: ["122.5"]
notes: Blossombind keeps them off Alex's Bears, so the Giant is the only creature that can take them.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Forgotten Ancient, counters: {+1/+1: 2}}, Grizzly Bears]
  - name: Bianca
    battlefield: [Hill Giant, {card: Blossombind, attached_to: Grizzly Bears}]
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant], if_asked: true}
      - {by: Alex, number: 2, if_asked: true}
      - {by: Alex, assign: {Hill Giant: 2}, if_asked: true}
  - expect: {cards: {Forgotten Ancient: {counters: {+1/+1: 0}}, Hill Giant: {counters: {+1/+1: 2}}}}
