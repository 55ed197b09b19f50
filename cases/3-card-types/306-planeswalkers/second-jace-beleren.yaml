format: 1
id: second-jace-beleren
title: A player who casts a second Jace Beleren chooses one to keep
rules:
  2026-04: ["306.4", "704.5j"]
notes: >-
  Planeswalkers are legendary now. The player picks the one that stays.
players:
  - name: Alex
    hand: [{card: Jace Beleren, as: new Jace}]
    battlefield: [{card: Jace Beleren, as: old Jace, counters: {loyalty: 1}}, 3 Island]
  - name: Bianca
steps:
  - cast: new Jace
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [new Jace]}
  - expect:
      cards:
        new Jace: {zone: battlefield}
        old Jace: {zone: graveyard}
