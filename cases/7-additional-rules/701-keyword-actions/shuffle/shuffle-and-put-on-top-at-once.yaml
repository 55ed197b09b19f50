format: 1
id: shuffle-and-put-on-top-at-once
title: A card put on top while another is shuffled in ends on top
rules:
  2026-04: ["701.24g"]
examples: ["701.24g-1"]
players:
  - name: Alex
    battlefield: [Darksteel Colossus, Gravebane Zombie, 4 Swamp]
    hand: [Barter in Blood]
  - name: Bianca
steps:
  - {cast: Barter in Blood, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {shuffled: true, library: 22}}
  - advance: {turn: Alex, step: main-1}
  - expect:
      players: {Alex: {hand: [Gravebane Zombie]}}
