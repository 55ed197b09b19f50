format: 1
id: evoke-sacrifices-on-entering
title: An evoked creature is sacrificed and one cast normally stays
rules:
  2026-04: ["702.74a"]
players:
  - name: Alex
    battlefield: [5 Island]
    hand: [Mulldrifter]
  - name: Bianca
branches:
  - name: evoked
    steps:
      - {cast: Mulldrifter, by: Alex, using: evoke}
      - resolve: all
        choices:
          - {by: Alex, order: [{ability: Mulldrifter, text: sacrifice}, {ability: Mulldrifter, text: draw}], if_asked: true}
      - expect:
          cards: {Mulldrifter: {zone: graveyard}}
          players: {Alex: {hand: 2}}
          count: [{is: 3, name: Island, tapped: true}]
  - name: cast
    steps:
      - {cast: Mulldrifter, by: Alex}
      - resolve: all
      - expect:
          cards: {Mulldrifter: {zone: battlefield}}
          players: {Alex: {hand: 2}}
