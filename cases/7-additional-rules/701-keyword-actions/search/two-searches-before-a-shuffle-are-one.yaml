format: 1
id: two-searches-before-a-shuffle-are-one
title: Verdant Crescendo searches twice before it shuffles, which is one search, and a later spell's is another
rules:
  2026-04: ["701.23h"]
players:
  - name: Alex
    battlefield: [6 Forest]
    hand: [Verdant Crescendo, Rampant Growth]
    library: [Mountain, Island, Shock]
  - name: Bianca
    battlefield: [Archivist of Oghma]
steps:
  - {cast: Verdant Crescendo, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Mountain]}, {by: Alex, accept: true, if_asked: true}, {by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [], if_asked: true}, {by: Alex, pick: [], if_asked: true}]}
  - expect: {players: {Bianca: {life: 21, hand: 1}}}
  - {cast: Rampant Growth, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Island]}]}
  - expect: {players: {Bianca: {life: 22, hand: 2}}}
