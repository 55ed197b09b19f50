format: 1
id: trample-stops-at-a-planeswalker
title: Plain trample carries nothing from a planeswalker to its controller
rules:
  2026-04: ["702.19f"]
players:
  - name: Alex
    battlefield: [Colossal Dreadmaw, Mountain]
    hand: [Lightning Bolt]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {Colossal Dreadmaw: Jace Beleren}, by: Alex}
branches:
  - name: too much damage
    steps:
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
          cards: {Jace Beleren: {zone: graveyard}}
  - name: planeswalker gone
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [Jace Beleren]}
      - resolve: all
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
