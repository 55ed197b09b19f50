format: 1
id: counting-mana-symbols-is-not-devotion
title: Altar of the Pantheon adds nothing to a count of mana symbols that is not devotion
rules:
  2026-04: ["700.5", "700.5a"]
players:
  - name: Alex
    battlefield: [Altar of the Pantheon, 6 Forest]
    hand: [Primalcrux]
  - name: Bianca
steps:
  - {cast: Primalcrux, by: Alex, pay: [6 Forest]}
  - resolve: all
  - expect: {cards: {Primalcrux: {zone: battlefield, power: 6}}}
