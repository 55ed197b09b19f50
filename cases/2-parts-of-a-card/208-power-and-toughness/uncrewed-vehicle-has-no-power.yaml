format: 1
id: uncrewed-vehicle-has-no-power
title: A Vehicle has no power or toughness on the battlefield until it is a creature, but has them in the graveyard
rules:
  2026-04: ["208.3"]
players:
  - name: Alex
    battlefield: [{card: Sky Skiff, as: skiff}, Grizzly Bears]
    graveyard: [{card: Sky Skiff, as: wreck}]
  - name: Bianca
steps:
  - expect: {cards: {skiff: {power: null, toughness: null}, wreck: {power: 2, toughness: 3}}}
  - activate: skiff
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - expect: {cards: {skiff: {power: 2, toughness: 3}}}
