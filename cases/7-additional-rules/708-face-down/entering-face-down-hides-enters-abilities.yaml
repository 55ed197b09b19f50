format: 1
id: entering-face-down-hides-enters-abilities
title: A manifested card's own enters abilities do nothing
rules:
  2026-04: ["708.3"]
players:
  - name: Alex
    hand: [2 Manifest Dread]
    battlefield: [4 Forest]
    library: [Elvish Visionary, Island, Diregraf Ghoul, 2 Island]
  - name: Bianca
steps:
  - {cast: 1 Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Elvish Visionary]}]}
  - {cast: 1 Manifest Dread, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Diregraf Ghoul]}]}
  - expect:
      players:
        Alex: {hand: 0}
      cards:
        Elvish Visionary: {zone: battlefield, face_down: true}
        Diregraf Ghoul: {zone: battlefield, tapped: false}
