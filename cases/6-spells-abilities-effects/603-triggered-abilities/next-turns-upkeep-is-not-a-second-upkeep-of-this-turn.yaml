format: 1
id: next-turns-upkeep-is-not-a-second-upkeep-of-this-turn
title: "\"The next turn's upkeep\" passes over a second upkeep step of this turn"
rules:
  2026-04: ["603.7"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Paradox Haze, attached_to: Alex}, 2 Plains, Forest, Grizzly Bears]
    hand: [Blessed Wine, Giant Growth]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - {cast: Giant Growth, by: Alex, targets: [Grizzly Bears], pay: [Forest]}
  - {cast: Blessed Wine, by: Alex}
  - resolve: all
  - advance: main-1
  - expect: {players: {Alex: {hand: 1}}}
  - advance: {turn: Bianca, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {hand: 2}}}
