format: 1
id: card-can-not-amplify-itself
title: A card that is put onto the battlefield from a hand can't be revealed for its own amplify
rules:
  2026-04: ["702.38a"]
players:
  - name: Alex
    hand: [Through the Breach, Glowering Rogon, Feral Krushok]
    battlefield: [5 Mountain]
  - name: Bianca
steps:
  - {cast: Through the Breach, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glowering Rogon]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Feral Krushok], offered: [Feral Krushok]}
  - expect: {cards: {Glowering Rogon: {power: 5}}}
