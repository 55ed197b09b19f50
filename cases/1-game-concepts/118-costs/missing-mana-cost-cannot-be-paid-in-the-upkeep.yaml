format: 1
id: missing-mana-cost-cannot-be-paid-in-the-upkeep
title: A creature with no mana cost is sacrificed to Pendrell Flux, since that cost can't be paid
rules:
  2026-04: ["118.6", "118.12a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Dryad Arbor, {card: Pendrell Flux, attached_to: Dryad Arbor}, 2 Forest]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - expect: {cards: {Dryad Arbor: {zone: graveyard}}}
