format: 1
id: phasing-is-no-zone-change
title: Phasing keeps counters and triggers no enters ability
rules:
  2026-04: ["702.26d"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [{card: Vaporous Djinn, counters: {"+1/+1": 1}}, Soul Warden]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - expect:
      cards: {Vaporous Djinn: {phased_out: true}}
  - advance: {turn: Alex, step: upkeep}
  - expect:
      cards: {Vaporous Djinn: {phased_out: false, counters: {"+1/+1": 1}}}
      game: {stack: [Vaporous Djinn]}
      players: {Alex: {life: 20}}
