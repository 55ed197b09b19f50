format: 1
id: defending-player-for-a-spell-is-the-nonactive-player
title: Yare can target a creature of the defending player and not one of the attacking player
rules:
  2026-04: ["506.2", "508.5"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, 3 Plains]
    hand: [Yare]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Yare, by: Bianca, targets: [Hill Giant], refused: true}
  - {cast: Yare, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 5}}}
