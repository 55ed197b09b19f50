format: 1
id: phasing-happens-in-the-untap-step
title: A creature with phasing goes out in one of its controller's untap steps and comes back in the next
rules:
  2026-04: ["703.4a"]
game: {step: end}
players:
  - name: Alex
  - name: Bianca
    battlefield: [Sandbar Crocodile]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Sandbar Crocodile: {phased_out: true}}, game: {stack: 0}}
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Sandbar Crocodile: {phased_out: true}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Sandbar Crocodile: {phased_out: false}}}
