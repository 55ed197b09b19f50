format: 1
id: full-party-is-four
title: A party is full with four members and not with three
rules:
  2026-04: ["700.8c"]
players:
  - name: Alex
    battlefield: [{card: Archpriest of Iona, as: priest}, Stonework Packbeast, Prodigal Pyromancer, Elvish Warrior, Island]
    hand: [Unsummon]
  - name: Bianca
branches:
  - name: four
    steps:
      - advance: begin-combat
        choices:
          - {by: Alex, pick: [Elvish Warrior]}
      - resolve: all
      - expect:
          cards: {Elvish Warrior: {power: 3, toughness: 4}}
  - name: three
    steps:
      - {cast: Unsummon, by: Alex, targets: [Prodigal Pyromancer]}
      - resolve: all
      - advance: begin-combat
      - expect:
          game: {stack: 0}
