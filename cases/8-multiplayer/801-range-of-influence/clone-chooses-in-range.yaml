format: 1
id: clone-chooses-in-range
title: A player who is told to choose an object must choose one in range
rules:
  2014-07: ["801.5a"]
  2026-04: ["801.5a"]
notes: >-
  Clone does not target. It may copy a creature of either neighbour, but not Fay's Angel.
game: {range: 1}
players:
  - {name: Alex, hand: [Clone], battlefield: [4 Island]}
  - {name: Dana, battlefield: [Hill Giant]}
  - name: Eli
  - {name: Fay, battlefield: [Serra Angel]}
  - name: Carissa
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - cast: Clone
    by: Alex
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Runeclaw Bear]}
  - expect:
      cards:
        Clone: {zone: battlefield, power: 3, toughness: 3}
