format: 1
id: commander-dies-before-it-goes-home
title: A destroyed commander dies, and then its owner may move it to the command zone
rules:
  2026-04: ["903.9a"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [{card: 'Isamaru, Hound of Konda', commander: true}, Lumberknot]
steps:
  - {cast: Shock, by: Alex, targets: ['Isamaru, Hound of Konda']}
branches:
  - name: moved
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: true}
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: command}, Lumberknot: {counters: {+1/+1: 1}}}
  - name: left
    steps:
      - resolve: all
        choices:
          - {by: Bianca, accept: false}
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {'Isamaru, Hound of Konda': {zone: graveyard}, Lumberknot: {counters: {+1/+1: 1}}}
