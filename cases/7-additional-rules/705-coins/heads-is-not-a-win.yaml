format: 1
id: heads-is-not-a-win
title: A flip that counts heads is won by nobody
rules:
  2026-04: ["705.2"]
players:
  - {name: Alex, battlefield: [{card: Ral Zarek, counters: {loyalty: 7}}, Chance Encounter]}
  - {name: Bianca}
steps:
  - {activate: Ral Zarek, by: Alex, ability: "-7"}
  - resolve: all
    choices:
      - {by: Alex, coin: heads}
      - {by: Alex, coin: tails}
      - {by: Alex, coin: tails}
      - {by: Alex, coin: tails}
      - {by: Alex, coin: tails}
  - expect: {cards: {Chance Encounter: {counters: {luck: 0}}}}
  - advance: {turn: next, step: upkeep}
  - expect: {game: {turn: Alex}}
  - advance: {turn: next, step: upkeep}
  - expect: {game: {turn: Bianca}}
