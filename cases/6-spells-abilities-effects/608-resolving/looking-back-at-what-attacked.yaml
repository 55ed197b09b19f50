format: 1
id: looking-back-at-what-attacked
title: Search Party Captain counts an attacker that is no longer a creature
rules:
  2026-04: ["608.2i"]
examples: ["608.2i-1"]
players:
  - name: Alex
    hand: [Search Party Captain, Song of the Dryads]
    battlefield: [Bear Cub, 3 Forest, 3 Plains]
  - name: Bianca
steps:
  - {attack: {Bear Cub: Bianca}, by: Alex}
  - advance: main-2
  - {cast: Song of the Dryads, by: Alex, targets: [Bear Cub], pay: [3 Forest]}
  - resolve: all
  - {cast: Search Party Captain, by: Alex, pay: [3 Plains]}
  - resolve: all
  - expect: {cards: {Search Party Captain: {zone: battlefield}}}
