format: 1
id: restart-forgets-poison-and-keeps-the-exiled
title: A restarted game has no poison, keeps sideboards, and begins with what Karn exiled
rules:
  2026-04: ["727.1"]
players:
  - name: Alex
    poison: 3
    sideboard: [Shock]
    battlefield: [{card: Karn Liberated, counters: {loyalty: 17}}, Millstone]
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {activate: Karn Liberated, by: Alex, targets: [Hill Giant], ability: "-3"}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - advance: main-1
  - expect:
      game: {turn: Alex}
      players: {Alex: {poison: 0, hand: 7, battlefield: [Hill Giant]}}
      cards: {Shock: {zone: sideboard}}
    shows: []
