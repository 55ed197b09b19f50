format: 1
id: chain-of-control-sees-the-search
title: Everyone in a chain of control sees the library that is searched
rules:
  2026-04: ["723.4"]
players:
  - {name: Alex, battlefield: [Mindslaver, 4 Plains]}
  - {name: Bianca, battlefield: [Opposition Agent]}
  - {name: Carissa, battlefield: [Evolving Wilds], library: [Forest, Island]}
steps:
  - {activate: Mindslaver, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: main-1}
  - {activate: Evolving Wilds, by: Carissa}
  - resolve: all
    choices:
      - {by: Carissa, decided_by: Alex, pick: [Forest], expect: {cards: {Forest: {visible_to: [Alex, Bianca, Carissa]}}}}
  - expect: {cards: {Forest: {zone: exile}}}
