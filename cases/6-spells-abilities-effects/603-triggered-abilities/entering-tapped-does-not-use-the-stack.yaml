format: 1
id: entering-tapped-does-not-use-the-stack
title: "A creature that enters tapped is tapped at once, with no trigger"
rules:
  2026-04: ["603.6d"]
players:
  - name: Alex
    hand: [Diregraf Ghoul]
    battlefield: [Swamp]
  - name: Bianca
steps:
  - {cast: Diregraf Ghoul, by: Alex}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Diregraf Ghoul: {tapped: true}}}
