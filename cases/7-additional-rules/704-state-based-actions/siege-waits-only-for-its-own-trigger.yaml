format: 1
id: siege-waits-only-for-its-own-trigger
title: A battle with no defense stays while its ability is on the stack, and goes to the graveyard once that is countered
rules:
  2026-04: ["704.5v"]
players:
  - name: Alex
    battlefield: [{card: Invasion of Innistrad, protector: Bianca, counters: {defense: 2}}, Mountain]
    hand: [Shock]
  - name: Bianca
    battlefield: [Island]
    hand: [Stifle]
steps:
  - {cast: Shock, by: Alex, targets: [Invasion of Innistrad]}
  - resolve: top
  - {cast: Stifle, by: Bianca, targets: [{ability: Invasion of Innistrad}]}
  - expect: {cards: {Invasion of Innistrad: {zone: battlefield, defense: 0}}}
  - resolve: top
  - expect: {cards: {Invasion of Innistrad: {zone: graveyard}}}
