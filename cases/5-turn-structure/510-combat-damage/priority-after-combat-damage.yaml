format: 1
id: priority-after-combat-damage
title: The active player gets priority in the damage step, after the damage
rules:
  2026-04: ["510.3"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Grizzly Bears, Mountain]
  - name: Bianca
    battlefield: [Giant Spider]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Giant Spider: Grizzly Bears}, by: Bianca}
  - advance: combat-damage
  - expect:
      game: {priority: Alex}
      cards: {Giant Spider: {damage: 2}}
  - {cast: Shock, by: Alex, targets: [Giant Spider]}
  - resolve: all
  - expect:
      game: {step: combat-damage}
      cards: {Giant Spider: {zone: graveyard}}
