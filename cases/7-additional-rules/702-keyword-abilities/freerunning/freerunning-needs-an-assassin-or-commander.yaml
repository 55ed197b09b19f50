format: 1
id: freerunning-needs-an-assassin-or-commander
title: Freerunning needs combat damage from an Assassin or a commander
rules:
  2026-04: ["702.173a"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Merciless Harlequin]
    battlefield: [2 Swamp, Royal Assassin, Hill Giant, {card: Tobias Andrion, commander: true}]
  - {name: Bianca}
branches:
  - name: assassin
    steps:
      - {attack: {Royal Assassin: Bianca}, by: Alex}
      - advance: main-2
      - {cast: Merciless Harlequin, by: Alex, using: freerunning}
      - resolve: all
      - expect: {cards: {Merciless Harlequin: {zone: battlefield}}}
  - name: commander
    steps:
      - {attack: {Tobias Andrion: Bianca}, by: Alex}
      - advance: main-2
      - {cast: Merciless Harlequin, by: Alex, using: freerunning}
      - resolve: all
      - expect: {cards: {Merciless Harlequin: {zone: battlefield}}}
  - name: neither
    steps:
      - {attack: {Hill Giant: Bianca}, by: Alex}
      - advance: main-2
      - {cast: Merciless Harlequin, by: Alex, using: freerunning, refused: true}
