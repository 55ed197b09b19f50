format: 1
id: connive-rewards-a-nonland
title: Conniving draws and discards, with a counter only for a nonland card
rules:
  2026-04: ["701.50a"]
players:
  - name: Alex
    battlefield: [2 Plains]
    hand: [{card: Raffine's Informant, as: wizard}, Forest]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
branches:
  - name: nonland
    steps:
      - {cast: wizard, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
      - expect:
          cards: {wizard: {counters: {"+1/+1": 1}}}
          players: {Alex: {hand: [Forest]}}
  - name: land
    steps:
      - {cast: wizard, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, pick: [Forest]}
      - expect:
          cards: {wizard: {counters: {"+1/+1": 0}}}
          players: {Alex: {hand: [Grizzly Bears]}}
