format: 1
id: phasing-twice-phases-once
title: Two instances of phasing phase a creature out once
rules:
  2026-04: ["702.26p"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Sandbar Crocodile, {card: Teferi's Curse, attached_to: Sandbar Crocodile}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: true}}
