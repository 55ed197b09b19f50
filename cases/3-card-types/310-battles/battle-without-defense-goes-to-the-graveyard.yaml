format: 1
id: battle-without-defense-goes-to-the-graveyard
title: A Siege with no defense goes to the graveyard once its trigger is countered
rules:
  2026-04: ["310.7"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [{card: Invasion of Innistrad, counters: {defense: 2}}, Mountain]
  - name: Bianca
    hand: [Stifle]
    battlefield: [Island]
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Innistrad]}
  - resolve: top
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Innistrad}]}
  - resolve: all
  - expect:
      cards: {Invasion of Innistrad: {zone: graveyard}}
