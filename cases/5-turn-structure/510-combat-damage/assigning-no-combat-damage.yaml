format: 1
id: assigning-no-combat-damage
title: Ophidian draws a card in place of its damage, while another attacker deals its own
rules:
  2026-04: ["510.1a"]
players:
  - {name: Alex, battlefield: [Ophidian, Grizzly Bears]}
  - {name: Bianca}
steps:
  - {attack: {Ophidian: Bianca, Grizzly Bears: Bianca}, by: Alex}
  - {advance: end-combat, choices: [{by: Alex, accept: true}]}
  - expect: {players: {Bianca: {life: 18}, Alex: {hand: 1}}}
