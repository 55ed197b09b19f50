format: 1
id: double-block-any-split
title: An attacker may divide its damage between two blockers so that neither takes lethal damage
rules:
  2026-04: ["510.1c"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Craw Wurm, Grizzly Bears]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Craw Wurm: Hill Giant, Grizzly Bears: Hill Giant}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, assign: {Craw Wurm: 2, Grizzly Bears: 1}}]}
  - expect: {cards: {Craw Wurm: {damage: 2}, Grizzly Bears: {damage: 1}}}
