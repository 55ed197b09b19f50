format: 1
id: delayed-trigger-with-a-duration-triggers-each-time
title: Bubbling Muck adds mana for each Swamp that is tapped in the turn, and none in the next
rules:
  2026-04: ["603.7b"]
players:
  - name: Alex
    battlefield: [{card: Swamp, as: first}, {card: Swamp, as: second}, {card: Swamp, as: third}, {card: Swamp, as: fourth}]
    hand: [Bubbling Muck]
  - name: Bianca
steps:
  - {cast: Bubbling Muck, by: Alex, pay: [first]}
  - resolve: all
  - {tap_for_mana: second, by: Alex}
  - {tap_for_mana: third, by: Alex}
  - expect: {players: {Alex: {mana: BBBB}}}
  - advance: {turn: Bianca, step: upkeep}
  - {tap_for_mana: fourth, by: Alex}
  - expect: {players: {Alex: {mana: B}}}
