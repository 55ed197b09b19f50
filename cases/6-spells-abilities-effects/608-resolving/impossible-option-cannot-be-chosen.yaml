format: 1
id: impossible-option-cannot-be-chosen
title: A player with no card in hand cannot take the option to discard one
rules:
  2026-04: ["608.2d"]
examples: ["608.2d-1"]
notes: Masticore stands in for the rulebook's optional sacrifice. An engine that asks and is told yes must still sacrifice it.
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Masticore]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - {resolve: all, choices: [{by: Bianca, accept: true, if_asked: true}]}
  - expect: {cards: {Masticore: {zone: graveyard}}}
