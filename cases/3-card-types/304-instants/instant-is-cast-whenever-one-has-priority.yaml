format: 1
id: instant-is-cast-whenever-one-has-priority
title: An instant can be cast in the opponent's upkeep in response to a spell
rules:
  2026-04: ["304.1"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain]
  - name: Bianca
    hand: [Shock]
    battlefield: [Mountain]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - {cast: Shock, by: Bianca, targets: [Alex]}
  - expect:
      game: {stack: [Shock, Lightning Bolt]}
      players: {Alex: {life: 20}}
