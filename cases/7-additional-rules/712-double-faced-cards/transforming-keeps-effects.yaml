format: 1
id: transforming-keeps-effects
title: A bonus given before a creature transforms still applies
rules:
  2026-04: ["712.18"]
examples: ["712.18-1"]
players:
  - name: Alex
    battlefield: [{card: Village Ironsmith, as: smith}, 3 Forest]
    hand: [Giant Growth, Moonmist]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [smith]}
  - resolve: all
  - {cast: Moonmist, by: Alex}
  - resolve: all
  - expect:
      cards: {smith: {name: Ironfang, power: 6, toughness: 4}}
