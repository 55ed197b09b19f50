format: 1
id: ninja-attacks-the-same-defender
title: The Ninja attacks the planeswalker that the returned creature attacked
rules:
  2026-04: ["702.49c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Island]
    hand: [{card: Ninja of the Deep Hours, as: ninja}]
  - name: Bianca
    battlefield: [Jace Beleren]
setup:
  - {attack: {Grizzly Bears: Jace Beleren}, by: Alex}
  - advance: blockers
  - activate: ninja
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
steps:
  - resolve: all
  - advance: end-combat
  - expect:
      cards: {Jace Beleren: {loyalty: 1}}
      players: {Bianca: {life: 20}}
