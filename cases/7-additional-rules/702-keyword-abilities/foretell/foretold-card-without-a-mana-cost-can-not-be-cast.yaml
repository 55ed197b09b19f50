format: 1
id: foretold-card-without-a-mana-cost-can-not-be-cast
title: A card with no mana cost that becomes foretold has no foretell cost that can be paid
rules:
  2026-04: ["702.143d"]
players:
  - name: Alex
    hand: [Lotus Bloom]
    battlefield: [Ethereal Valkyrie, 2 Island]
  - name: Bianca
steps:
  - {attack: {Ethereal Valkyrie: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Lotus Bloom]}]}
  - advance: {turn: Alex, step: main-1}
  - expect: {cards: {Lotus Bloom: {zone: exile}}}
  - {cast: Lotus Bloom, by: Alex, using: foretell, refused: true, no_control: Its cost can never be paid (118.6).}
