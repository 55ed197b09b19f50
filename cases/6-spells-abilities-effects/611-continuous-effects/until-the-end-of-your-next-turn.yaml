format: 1
id: until-the-end-of-your-next-turn
title: Cards that may be played until the end of their owner's next turn can be played in it, and not after
rules:
  2026-04: ["611.2a"]
players:
  - name: Alex
    hand: [Wrenn's Resolve]
    battlefield: [2 Mountain]
    library: [{card: Shock, as: first}, {card: Shock, as: second}, 5 Plains]
  - {name: Bianca}
steps:
  - {cast: Wrenn's Resolve, by: Alex}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - advance: {turn: Alex, step: end}
  - {cast: first, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - {cast: second, by: Alex, targets: [Bianca], refused: true}
  - expect: {players: {Bianca: {life: 18}}}
