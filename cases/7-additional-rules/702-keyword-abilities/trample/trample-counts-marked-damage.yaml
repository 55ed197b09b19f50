format: 1
id: trample-counts-marked-damage
title: Damage already on the blocker counts towards lethal
rules:
  2026-04: ["702.19b"]
players:
  - name: Alex
    battlefield: [Colossal Dreadmaw]
  - name: Bianca
    battlefield: [{card: Hill Giant, damage: 2}]
steps:
  - {attack: {Colossal Dreadmaw: Bianca}, by: Alex}
  - {block: {Hill Giant: Colossal Dreadmaw}, by: Bianca}
  - advance: end-combat
    choices:
      - {by: Alex, assign: {Hill Giant: 1, Bianca: 5}}
  - expect:
      players: {Bianca: {life: 15}}
      cards: {Hill Giant: {zone: graveyard}}
