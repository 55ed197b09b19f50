format: 1
id: new-copy-keeps-other-effects
title: "Unstable Shapeshifter keeps Giant Growth when it becomes a copy, and does not enter again"
rules:
  2026-04: ["707.4"]
examples: ["707.4-1"]
players:
  - name: Alex
    hand: [Giant Growth, Elvish Visionary]
    battlefield: [Unstable Shapeshifter, 3 Forest]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Unstable Shapeshifter]}
  - resolve: all
  - {cast: Elvish Visionary, by: Alex}
  - {resolve: all, choices: [{by: Alex, order: [{ability: Elvish Visionary}, {ability: Unstable Shapeshifter}], if_asked: true}]}
  - expect:
      cards:
        Unstable Shapeshifter: {name: Elvish Visionary, power: 4, toughness: 4}
      players:
        Alex: {hand: 1}
