format: 1
id: speed-stops-at-four
title: Speed rises once in each of its player's turns, and max speed is 4
rules:
  2026-04: ["702.179d"]
players:
  - {name: Alex, battlefield: [Walking Sarcophagus]}
  - {name: Bianca}
steps:
  - {attack: {Walking Sarcophagus: Bianca}, by: Alex}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Walking Sarcophagus: Bianca}, by: Alex}
  - advance: main-2
  - expect: {cards: {Walking Sarcophagus: {power: 2}}}
  - advance: {turn: Alex, step: main-1}
  - {attack: {Walking Sarcophagus: Bianca}, by: Alex}
  - advance: main-2
  - expect: {cards: {Walking Sarcophagus: {power: 3}}}
    shows: []
  - advance: {turn: Alex, step: main-1}
  - {attack: {Walking Sarcophagus: Bianca}, by: Alex}
  - advance: main-2
  - expect: {cards: {Walking Sarcophagus: {power: 3}}}
