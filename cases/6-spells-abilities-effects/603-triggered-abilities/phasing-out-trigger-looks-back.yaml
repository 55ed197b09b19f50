format: 1
id: phasing-out-trigger-looks-back
title: Teferi's Imp triggers on its own phasing out
rules:
  2026-04: ["603.10b"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    hand: [Forest]
    battlefield: [Teferi's Imp]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - resolve: all
  - expect: {cards: {Teferi's Imp: {phased_out: true}, Forest: {zone: graveyard}}}
