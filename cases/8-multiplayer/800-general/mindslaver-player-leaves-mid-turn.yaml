format: 1
id: mindslaver-player-leaves-mid-turn
title: A controlled player decides for herself again as soon as her controller leaves
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Effects that give a player control of another player end with those that give control of objects.
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Island]}
  - {name: Bianca, hand: [Forest]}
  - name: Carissa
setup:
  - activate: Mindslaver
    by: Alex
    targets: [Bianca]
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - expect:
      players:
        Bianca: {decided_by: Alex}
steps:
  - concede: Alex
  - expect:
      players:
        Bianca: {decided_by: Bianca}
  - play: Forest
    by: Bianca
