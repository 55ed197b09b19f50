format: 1
id: final-chapter-of-your-own-saga
title: Narci triggers for the last chapter of its controller's Saga, and not for an earlier one or an opponent's
rules:
  2026-04: ["714.2e"]
game: {step: upkeep}
players:
  - {name: Alex, battlefield: ["Narci, Fable Singer", {card: History of Benalia, counters: {lore: 1}}]}
  - {name: Bianca, battlefield: [{card: History of Benalia, counters: {lore: 2}}]}
steps:
  - advance: main-2
  - expect: {players: {Bianca: {life: 20}}}
  - advance: {turn: Bianca, step: main-2}
  - expect: {players: {Bianca: {life: 20}}}
  - advance: {turn: Alex, step: main-2}
    choices:
      - {by: Alex, order: [{ability: "Narci, Fable Singer", nth: 1}, {ability: "Narci, Fable Singer", nth: 2}], if_asked: true}
  - expect: {players: {Bianca: {life: 17}}}
