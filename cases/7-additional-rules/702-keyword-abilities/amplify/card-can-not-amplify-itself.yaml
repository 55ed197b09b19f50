format: 1
id: card-can-not-amplify-itself
title: A card that is put onto the battlefield from a hand can't be revealed for its own amplify
rules:
  2026-04: ["702.38a"]
players:
  - name: Alex
    hand: [Glowering Rogon, Durkwood Baloth]
    battlefield: [Elvish Piper, Forest]
  - name: Bianca
steps:
  - {activate: Elvish Piper, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Glowering Rogon]}
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Durkwood Baloth], offered: [Durkwood Baloth]}
  - expect: {cards: {Glowering Rogon: {power: 5}}}
