format: 1
id: search-for-an-undefined-name
title: Lobotomy at an empty hand exiles nothing and still shuffles
rules:
  2026-04: ["701.23c"]
examples: ["701.23c-1"]
players:
  - name: Alex
    battlefield: [2 Island, 2 Swamp]
    hand: [Lobotomy]
  - name: Bianca
    graveyard: [Grizzly Bears]
    library: [Hill Giant, Craw Wurm]
steps:
  - {cast: Lobotomy, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {exile: 0, library: 2, shuffled: true}}
