format: 1
id: reach-blocks-a-flier
title: A creature with reach blocks a flier
rules:
  2026-04: ["702.17b"]
players:
  - name: Alex
    battlefield: [Wind Drake]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {Wind Drake: Bianca}, by: Alex}
  - {block: {Giant Spider: Wind Drake}, by: Bianca}
  - advance: end-combat
  - expect:
      cards: {Wind Drake: {zone: graveyard}}
      players: {Bianca: {life: 20}}
