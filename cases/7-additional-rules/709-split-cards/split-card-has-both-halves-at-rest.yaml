format: 1
id: split-card-has-both-halves-at-rest
title: Off the stack a split card has the types, colours and mana value of both halves
rules:
  2026-04: ["709.4"]
players:
  - {name: Alex, hand: [Destined], battlefield: [Putrid Imp]}
  - {name: Bianca}
steps:
  - {activate: Putrid Imp, by: Alex, choices: [{by: Alex, pick: [Destined], if_asked: true}]}
  - expect: {cards: {Destined: {zone: graveyard, types: [Instant, Sorcery], colors: [black, green], mana_value: 6}}}
