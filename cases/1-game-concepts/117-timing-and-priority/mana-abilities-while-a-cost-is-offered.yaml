format: 1
id: mana-abilities-while-a-cost-is-offered
title: A creature may be tapped for mana while a spell's payment is offered
rules:
  2026-04: ["117.1d", "118.2"]
players:
  - {name: Alex, hand: [Grizzly Bears], battlefield: [2 Forest, Llanowar Elves]}
  - {name: Bianca, hand: [Force Spike], battlefield: [Island]}
steps:
  - {cast: Grizzly Bears, by: Alex, pay: [2 Forest]}
  - {cast: Force Spike, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all, choices: [{by: Alex, tap_for_mana: Llanowar Elves}, {by: Alex, accept: true}]}
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Llanowar Elves: {tapped: true}}}
