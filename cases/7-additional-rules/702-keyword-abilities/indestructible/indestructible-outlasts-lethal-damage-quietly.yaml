format: 1
id: indestructible-outlasts-lethal-damage-quietly
title: An indestructible creature with lethal damage stays, and the game goes on
rules:
  2026-04: ["702.12b"]
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain, Darksteel Myr]}
  - {name: Bianca}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Darksteel Myr]}
  - resolve: all
  - expect: {cards: {Darksteel Myr: {zone: battlefield, damage: 3}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {game: {over: false}, cards: {Darksteel Myr: {damage: 0}}}
