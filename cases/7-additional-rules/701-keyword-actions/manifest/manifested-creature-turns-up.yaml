format: 1
id: manifested-creature-turns-up
title: A manifested creature card turns up for its mana cost, and another card can't
rules:
  2026-04: ["701.40b"]
players:
  - name: Alex
    battlefield: [4 Plains, 5 Mountain]
    hand: [{card: Soul Summons, as: first}, {card: Soul Summons, as: second}]
    library: [Hill Giant, Glorious Anthem, Island]
  - name: Bianca
steps:
  - {cast: first, by: Alex, pay: [2 Alex's Plains]}
  - resolve: all
  - {special: Hill Giant, by: Alex, pay: [4 Alex's Mountain]}
  - expect:
      cards: {Hill Giant: {face_down: false, power: 3, toughness: 3}}
      game: {stack: 0}
  - {cast: second, by: Alex}
  - resolve: all
  - advance: {turn: Alex, step: main-1}
  - special: Glorious Anthem
    by: Alex
    no_control: "Hill Giant, turned up earlier, is the control."
    refused: true
