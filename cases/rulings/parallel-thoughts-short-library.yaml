format: 1
id: parallel-thoughts-short-library
title: Parallel Thoughts exiles the whole library if it has fewer than seven cards
rules:
  2026-04: ["701.23d", "609.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Parallel%20Thoughts
notes: From the ruling of 2004-10-04 on Parallel Thoughts.
players:
  - name: Alex
    hand: [Parallel Thoughts]
    battlefield: [5 Island]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Parallel Thoughts, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears, Hill Giant, Craw Wurm], if_asked: true}]}
  - {expect: {players: {Alex: {library: 0, exile: 3}}}}
