format: 1
id: bushido-twice
title: Two instances of bushido each give their bonus
rules:
  2026-04: ["702.45b"]
players:
  - name: Alex
    battlefield: [Devoted Retainer, Sensei Golden-Tail, 2 Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Sensei Golden-Tail, by: Alex, targets: [Devoted Retainer]}
  - resolve: all
  - {attack: {Devoted Retainer: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Devoted Retainer}, by: Bianca}
  - resolve: all
  - expect:
      cards: {Devoted Retainer: {power: 3, toughness: 3}}
