format: 1
id: aura-does-not-phase-in-before-its-creature
title: An Aura that phased out with an opponent's creature does not phase in during its own controller's untap step
rules:
  2026-04: ["702.26g"]
game: {step: end}
players:
  - name: Alex
    battlefield: [{card: Pacifism, attached_to: Vaporous Djinn}]
  - name: Bianca
    battlefield: [Vaporous Djinn]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - {resolve: all, choices: [{by: Bianca, accept: false, if_asked: true}]}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Pacifism: {phased_out: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Pacifism: {phased_out: false, attached_to: Vaporous Djinn}}}
