format: 1
id: connive-rewards-a-nonland
title: Conniving draws and discards, with a counter only for a nonland card
rules:
  2026-04: ["701.50a"]
players:
  - name: Alex
    battlefield: [2 Swamp]
    hand: [{card: Red Room Recruit, as: spy}, Forest]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: nonland
    steps:
      - {cast: spy, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
      - expect:
          cards: {spy: {counters: {"+1/+1": 1}}}
          players: {Alex: {hand: [Forest]}}
  - name: land
    steps:
      - {cast: spy, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Forest]}
      - expect:
          cards: {spy: {counters: {"+1/+1": 0}}}
          players: {Alex: {hand: [Grizzly Bears]}}
