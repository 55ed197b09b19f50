format: 1
id: phasing-alternates
title: A creature with phasing leaves in one untap step and is back, able to attack, in the next
rules:
  2026-04: ["702.26a", "702.26c"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Sandbar Crocodile]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: true}}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Sandbar Crocodile: {phased_out: false}}
  - {attack: {Sandbar Crocodile: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 14}}
