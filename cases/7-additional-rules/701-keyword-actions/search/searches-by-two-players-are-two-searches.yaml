format: 1
id: searches-by-two-players-are-two-searches
title: When two players search before either shuffles, each has made a search
rules:
  2026-04: ["701.23h"]
players:
  - name: Alex
    battlefield: [{card: "Wan Shi Tong, Librarian", as: his}, 3 Forest]
    hand: [Weird Harvest]
    library: [Hill Giant, 2 Mountain]
  - name: Bianca
    battlefield: [{card: "Wan Shi Tong, Librarian", as: hers}]
    library: [Grizzly Bears, 2 Island]
steps:
  - {cast: Weird Harvest, by: Alex, x: 1}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Bianca, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}, {by: Bianca, pick: [Grizzly Bears]}]}
  - expect: {cards: {his: {counters: {+1/+1: 1}}, hers: {counters: {+1/+1: 1}}}}
