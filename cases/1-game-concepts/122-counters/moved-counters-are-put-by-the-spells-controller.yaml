format: 1
id: moved-counters-are-put-by-the-spells-controller
title: The player whose spell moves counters is the one who puts them on the second creature
rules:
  2026-04: ["122.5"]
players:
  - name: Alex
    battlefield: [Generous Patron, {card: Hill Giant, counters: {-1/-1: 2}}, 2 Island]
    hand: [Fate Transfer]
  - name: Bianca
    battlefield: [Craw Wurm]
steps:
  - {cast: Fate Transfer, by: Alex, targets: [Hill Giant, Craw Wurm]}
  - resolve: all
  - expect: {players: {Alex: {hand: 1}}, cards: {Craw Wurm: {counters: {-1/-1: 2}}}}
