format: 1
id: vanishing-without-a-number
title: Tidewalker's vanishing adds no counters, and removes one each upkeep
rules:
  2026-04: ["702.63b"]
players:
  - {name: Alex, hand: [Tidewalker], battlefield: [3 Island]}
  - {name: Bianca}
steps:
  - {cast: Tidewalker, by: Alex}
  - {resolve: all, choices: [{by: Alex, first: {ability: Tidewalker, nth: 1}, if_asked: true}]}
  - expect: {cards: {Tidewalker: {counters: {time: 3}}}}
  - advance: {turn: Alex, step: draw}
  - expect: {cards: {Tidewalker: {counters: {time: 2}}}}
