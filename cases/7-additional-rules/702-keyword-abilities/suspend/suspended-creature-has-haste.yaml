format: 1
id: suspended-creature-has-haste
title: A creature cast from suspend can attack at once
rules:
  2026-04: ["702.62a"]
game: {turn: Bianca, step: end}
players:
  - name: Alex
    exile: [{card: Gargadon, counters: {time: 1}}]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: Gargadon}
  - {attack: {Gargadon: Bianca}, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 13}}
