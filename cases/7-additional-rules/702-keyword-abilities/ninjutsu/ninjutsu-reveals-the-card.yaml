format: 1
id: ninjutsu-reveals-the-card
title: The Ninja stays revealed while its ability is on the stack
rules:
  2026-04: ["702.49b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Island]
    hand: [{card: Ninja of the Deep Hours, as: ninja}]
  - name: Bianca
setup:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - activate: ninja
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - expect:
      cards: {ninja: {zone: hand, visible_to: [Alex, Bianca]}}
