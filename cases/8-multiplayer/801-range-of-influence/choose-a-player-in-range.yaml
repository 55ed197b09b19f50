format: 1
id: choose-a-player-in-range
title: A player who is told to choose a player must choose one in range
rules:
  2014-07: ["801.5a"]
  2026-04: ["801.5a"]
notes: >-
  True-Name Nemesis does not target, and its choice is limited all the same.
game: {range: 1}
players:
  - {name: Alex, hand: [True-Name Nemesis], battlefield: [3 Island]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
  - name: Rob
steps:
  - cast: True-Name Nemesis
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, pick: [Rob], offered: [Rob, Alex, Dana]}
  - expect:
      cards:
        True-Name Nemesis: {zone: battlefield}
