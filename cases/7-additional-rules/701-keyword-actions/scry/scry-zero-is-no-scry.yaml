format: 1
id: scry-zero-is-no-scry
title: Scrying 0 triggers nothing
rules:
  2026-04: ["701.22b"]
players:
  - name: Alex
    battlefield: [{card: Chance-Met Elves, as: elves}, 5 Island]
    hand: [Graven Lore]
  - name: Bianca
steps:
  - {cast: Graven Lore, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 3}}
      cards: {elves: {counters: {"+1/+1": 0}}}
