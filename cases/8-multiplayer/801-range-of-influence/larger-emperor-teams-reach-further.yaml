format: 1
id: larger-emperor-teams-reach-further
title: Larger Emperor teams get larger ranges
rules:
  2026-04: ["801.1", "809.6a"]
notes: >-
  Carissa is an emperor and needs a range of 3 to reach two opposing generals, Finn and Joe. Dan needs 2 to reach
  one.
game: {variant: emperor, teams: [[Alex, Bianca, Carissa, Dan, Eve], [Finn, Gina, Hugo, Iris, Joe]]}
players:
  - {name: Alex}
  - {name: Bianca}
  - {name: Carissa, hand: [Shock], battlefield: [Mountain]}
  - {name: Dan, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Eve}
  - {name: Finn}
  - {name: Gina}
  - {name: Hugo}
  - {name: Iris}
  - {name: Joe}
steps:
  - {cast: Shock, by: Carissa, targets: [Gina], refused: true}
  - {cast: Shock, by: Carissa, targets: [Finn]}
  - resolve: all
  - {cast: Lightning Bolt, by: Dan, targets: [Finn]}
  - resolve: all
  - expect: {players: {Finn: {life: 15}}}
