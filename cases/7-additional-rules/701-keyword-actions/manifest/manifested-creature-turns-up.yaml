format: 1
id: manifested-creature-turns-up
title: A manifested creature card turns up for its mana cost, and another card can't
rules:
  2026-04: ["701.40b"]
players:
  - name: Alex
    battlefield: [4 Forest, 3 Plains, 4 Mountain]
    hand: [{card: Manifest Dread, as: first}, {card: Manifest Dread, as: second}]
    library: [Hill Giant, Island, Glorious Anthem, 2 Island]
  - name: Bianca
steps:
  - {cast: first, by: Alex, pay: [2 Alex's Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - {special: Hill Giant, by: Alex, pay: [4 Alex's Mountain]}
  - expect:
      cards: {Hill Giant: {face_down: false, power: 3, toughness: 3}}
      game: {stack: 0}
  - {cast: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Glorious Anthem]}]}
  - advance: {turn: Alex, step: main-1}
  - special: Glorious Anthem
    by: Alex
    no_control: "Hill Giant, turned up earlier, is the control."
    refused: true
