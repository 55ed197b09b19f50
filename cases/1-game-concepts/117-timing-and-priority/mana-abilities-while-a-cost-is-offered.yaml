format: 1
id: mana-abilities-while-a-cost-is-offered
title: A creature may be tapped for mana while an ability's payment is offered
rules:
  2026-04: ["117.1d", "118.2"]
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Llanowar Elves]}
  - {name: Bianca, battlefield: [Disruptive Pitmage]}
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {activate: Disruptive Pitmage, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, tap_for_mana: Llanowar Elves}, {by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {tapped: true}}}
