format: 1
id: dead-commander-may-go-home
title: "A commander really dies, and its owner may then move it to the command zone"
rules:
  2026-04: ["704.6d"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, Lumberknot]
  - name: Bianca
    battlefield: [{card: "Isamaru, Hound of Konda", as: hound, commander: true}]
branches:
  - name: moved
    steps:
      - {cast: Shock, by: Alex, targets: [hound]}
      - {resolve: all, choices: [{by: Bianca, accept: true}]}
      - expect: {cards: {hound: {zone: command}, Lumberknot: {counters: {+1/+1: 1}}}}
  - name: left
    steps:
      - {cast: Shock, by: Alex, targets: [hound]}
      - {resolve: all, choices: [{by: Bianca, accept: false}]}
      - expect: {cards: {hound: {zone: graveyard}}}
