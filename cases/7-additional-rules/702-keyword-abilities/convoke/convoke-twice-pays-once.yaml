format: 1
id: convoke-twice-pays-once
title: With two instances of convoke a creature still pays for one mana
rules:
  2026-04: ["702.51d"]
players:
  - name: Alex
    battlefield: [Chief Engineer, 5 Plains]
    hand: [{card: Will-Forged Golem, as: golem}]
  - name: Bianca
steps:
  - {cast: golem, by: Alex, pay: [4 Alex's Plains, {convoke: Chief Engineer}], refused: true}
  - {cast: golem, by: Alex, pay: [5 Alex's Plains, {convoke: Chief Engineer}]}
  - resolve: all
  - expect:
      cards: {golem: {zone: battlefield}}
