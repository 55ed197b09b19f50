format: 1
id: phased-in-creature-is-not-new
title: A creature that phases in has been under its controller's control all along
rules:
  2026-04: ["702.26d"]
game: {turn: Bianca, step: end}
players:
  - {name: Alex, battlefield: [Vaporous Djinn, 2 Island]}
  - {name: Bianca}
steps:
  - {advance: {turn: Alex, step: main-1}, choices: [{by: Alex, accept: false}]}
  - expect: {cards: {Vaporous Djinn: {phased_out: true}}}
  - {advance: {turn: Alex, step: main-1}, choices: [{by: Alex, accept: true}]}
  - {attack: {Vaporous Djinn: Bianca}, by: Alex}
  - advance: main-2
  - expect: {players: {Bianca: {life: 17}}}
