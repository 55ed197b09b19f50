format: 1
id: entering-face-down-hides-enters-abilities
title: A manifested card's own enters abilities do nothing
rules:
  2026-04: ["708.3"]
players:
  - name: Alex
    hand: [2 Soul Summons]
    battlefield: [4 Plains]
    library: [Elvish Visionary, Rusted Sentinel, Island]
  - name: Bianca
steps:
  - {cast: 1 Soul Summons, by: Alex}
  - resolve: all
  - {cast: 1 Soul Summons, by: Alex}
  - resolve: all
  - expect:
      players:
        Alex: {hand: 0}
      cards:
        Elvish Visionary: {zone: battlefield, face_down: true}
        Rusted Sentinel: {zone: battlefield, tapped: false}
