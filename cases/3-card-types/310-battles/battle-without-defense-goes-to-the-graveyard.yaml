format: 1
id: battle-without-defense-goes-to-the-graveyard
title: A Siege with no defense goes to the graveyard once its trigger is countered
rules:
  2026-04: ["310.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: Invasion of Dominaria, counters: {defense: 2}}, Mountain]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Dominaria]}
  - resolve: top
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Dominaria}]}
  - resolve: all
  - expect:
      cards: {Invasion of Dominaria: {zone: graveyard}}
