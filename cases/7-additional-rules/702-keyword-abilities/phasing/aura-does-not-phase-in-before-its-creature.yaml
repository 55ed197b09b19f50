format: 1
id: aura-does-not-phase-in-before-its-creature
title: An Aura that phased out with an opponent's creature does not phase in during its own controller's untap step
rules:
  2026-04: ["702.26g"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Reality Ripple]
    battlefield: [{card: Pacifism, attached_to: Hill Giant}, 2 Island]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Hill Giant]}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Pacifism: {phased_out: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Pacifism: {phased_out: false, attached_to: Hill Giant}}}
