format: 1
id: negative-power-assigns-nothing
title: An attacker with less than no power deals no damage to its two blockers
rules:
  2026-04: ["510.1a"]
players:
  - {name: Alex, battlefield: [Grizzly Bears]}
  - {name: Bianca, hand: [Befuddle], battlefield: [3 Island, Wall of Stone, Wall of Wood]}
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Wall of Stone: Grizzly Bears, Wall of Wood: Grizzly Bears}, by: Bianca}
  - {cast: Befuddle, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: main-2
  - expect: {cards: {Wall of Stone: {damage: 0}, Grizzly Bears: {power: -2}}}
