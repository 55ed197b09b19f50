format: 1
id: state-based-actions-repeat-before-priority
title: State-based actions repeat until none applies, so a lord's death kills the creature it kept alive before anyone gets priority
rules:
  2026-04: ["117.5"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Goblin King, {card: Goblin Raider, damage: 2}]
steps:
  - {cast: Shock, by: Alex, targets: [Goblin King]}
  - resolve: top
  - expect:
      game: {priority: Alex, stack: 0}
      cards: {Goblin King: {zone: graveyard}, Goblin Raider: {zone: graveyard}}
