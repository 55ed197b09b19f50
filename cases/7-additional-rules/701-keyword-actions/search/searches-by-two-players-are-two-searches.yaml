format: 1
id: searches-by-two-players-are-two-searches
title: When two players search before either shuffles, each has made a search
rules:
  2026-04: ["701.23h"]
players:
  - name: Alex
    battlefield: [Noble Benefactor, Archivist of Oghma, Mountain]
    hand: [Shock]
    library: [Hill Giant, 2 Forest]
  - name: Bianca
    battlefield: [Archivist of Oghma]
    library: [Grizzly Bears, 2 Island]
steps:
  - {cast: Shock, by: Alex, targets: [Noble Benefactor]}
  - {resolve: all, choices: [{by: Alex, accept: true}, {by: Bianca, accept: true}, {by: Alex, pick: [Hill Giant]}, {by: Bianca, pick: [Grizzly Bears]}]}
  - expect: {players: {Alex: {life: 21}, Bianca: {life: 21}}}
