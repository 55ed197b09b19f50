format: 1
id: poisonous-triggers-on-combat-damage
title: Poisonous is a trigger on combat damage to a player
rules:
  2026-04: ["702.70a"]
players:
  - {name: Alex, battlefield: [Virulent Sliver]}
  - {name: Bianca}
steps:
  - {attack: {Virulent Sliver: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 19, poison: 1}}}
