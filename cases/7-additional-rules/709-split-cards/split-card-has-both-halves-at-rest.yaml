format: 1
id: split-card-has-both-halves-at-rest
title: Off the stack a split card has the types, colours and mana value of both halves
rules:
  2026-04: ["709.4"]
players:
  - {name: Alex, hand: [Cease], battlefield: [Patrol Hound]}
  - {name: Bianca}
steps:
  - {activate: Patrol Hound, by: Alex, choices: [{by: Alex, pick: [Cease], if_asked: true}]}
  - expect: {cards: {Cease: {zone: graveyard, types: [Instant, Sorcery], colors: [white, black, green], mana_value: 8}}}
