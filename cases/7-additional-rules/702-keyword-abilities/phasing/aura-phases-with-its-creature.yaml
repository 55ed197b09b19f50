format: 1
id: aura-phases-with-its-creature
title: An Aura phases out and in with its creature, whoever controls it
rules:
  2026-04: ["702.26g"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Vaporous Djinn]
  - name: Bianca
    battlefield: [{card: Holy Strength, attached_to: Vaporous Djinn}]
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Holy Strength: {zone: battlefield, phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards:
        Holy Strength: {phased_out: false, attached_to: Vaporous Djinn}
        Vaporous Djinn: {power: 4, toughness: 6}
