format: 1
id: combat-damage-with-lifelink-gains-life
title: Child of Night's combat damage gains its controller that much life
rules:
  2026-04: ["702.15b"]
players:
  - {name: Alex, battlefield: [Child of Night]}
  - {name: Bianca}
steps:
  - {attack: {Child of Night: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Alex: {life: 22}, Bianca: {life: 18}}}
