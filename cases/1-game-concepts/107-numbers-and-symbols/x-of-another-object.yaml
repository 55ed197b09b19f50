format: 1
id: x-of-another-object
title: Geometer's Arthropod looks at as many cards as the X of the spell that triggered it
rules:
  2026-04: ["107.3e"]
players:
  - name: Alex
    hand: [Blaze]
    battlefield: [Geometer's Arthropod, 4 Mountain]
    library: [Grizzly Bears, Hill Giant, Craw Wurm, Gray Ogre]
  - name: Bianca
steps:
  - {cast: Blaze, by: Alex, targets: [Bianca], x: 3}
  - resolve: all
    choices:
      - {by: Alex, pick: [Craw Wurm], offered: [Grizzly Bears, Hill Giant, Craw Wurm]}
  - expect: {players: {Alex: {hand: [Craw Wurm]}}}
