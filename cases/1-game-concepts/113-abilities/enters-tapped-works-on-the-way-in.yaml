format: 1
id: enters-tapped-works-on-the-way-in
title: Diregraf Ghoul enters tapped when it is put onto the battlefield from the graveyard
rules:
  2026-04: ["113.6h"]
players:
  - name: Alex
    hand: [Zombify]
    battlefield: [4 Swamp]
    graveyard: [Diregraf Ghoul]
  - name: Bianca
steps:
  - {cast: Zombify, by: Alex, targets: [Diregraf Ghoul]}
  - resolve: top
  - expect: {game: {stack: 0}, cards: {Diregraf Ghoul: {zone: battlefield, tapped: true}}}
