format: 1
id: extractor-demon-leaves-trigger
title: A leaves-the-battlefield trigger judges range by where the creature was
rules:
  2014-07: ["801.7a"]
  2026-04: ["801.7a"]
examples: [extractor-demon-leaves-trigger]
notes: >-
  The Bear was Carissa's to control and goes to Alex's graveyard. Her Demon saw it leave and his did
  not.
game: {range: 1, turn: Carissa}
players:
  - {name: Alex, battlefield: [Extractor Demon]}
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
    hand: [Murder]
    battlefield: [3 Swamp, Extractor Demon, {card: Runeclaw Bear, owner: Alex}]
  - name: Rob
steps:
  - cast: Murder
    by: Carissa
    targets: [Runeclaw Bear]
  - resolve: top
    choices:
      - {by: Carissa, pick: [Rob]}
  - expect:
      game: {stack: [Carissa's Extractor Demon]}
      players:
        Alex: {graveyard: [Runeclaw Bear]}
