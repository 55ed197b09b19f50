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
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani, counters: {loyalty: 3}}]
steps:
  - {attack: {Colossal Dreadmaw: ajani}, by: Alex}
branches:
  - name: too much damage
    steps:
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
          cards: {ajani: {zone: graveyard}}
  - name: planeswalker gone
    steps:
      - {cast: Lightning Bolt, by: Alex, targets: [ajani]}
      - resolve: all
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
