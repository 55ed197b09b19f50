format: 1
id: cast-when-a-sorcery-could-not-be
title: Armor of Thorns is sacrificed only if it was cast outside a main phase or with something on the stack
rules:
  2026-04: ["307.5a"]
players:
  - name: Alex
    hand: [Armor of Thorns, Shock]
    battlefield: [Grizzly Bears, 2 Forest, Mountain]
  - name: Bianca
branches:
  - name: main-phase
    steps:
      - {cast: Armor of Thorns, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Armor of Thorns: {attached_to: Grizzly Bears}}}
        shows: []
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Armor of Thorns: {zone: battlefield}}
  - name: in-response
    steps:
      - {cast: Shock, by: Alex, targets: [Bianca]}
      - {cast: Armor of Thorns, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Armor of Thorns: {attached_to: Grizzly Bears}}}
        shows: []
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Armor of Thorns: {zone: graveyard}}
  - name: in-combat
    steps:
      - advance: begin-combat
      - {cast: Armor of Thorns, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect: {cards: {Armor of Thorns: {attached_to: Grizzly Bears}}}
        shows: []
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Armor of Thorns: {zone: graveyard}}
