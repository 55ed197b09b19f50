format: 1
id: suspend-follows-the-cards-timing
title: A sorcery can be suspended only when it could be cast, and suspending does not use the stack
rules:
  2026-04: ["116.2f"]
game: {step: upkeep}
players:
  - name: Alex
    hand: [Rift Bolt]
    battlefield: [Mountain]
  - name: Bianca
steps:
  - {special: Rift Bolt, by: Alex, using: suspend, refused: true}
  - advance: main-1
  - {special: Rift Bolt, by: Alex, using: suspend}
  - expect: {game: {stack: 0}, cards: {Rift Bolt: {zone: exile}}}
