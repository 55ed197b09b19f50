format: 1
id: goaded-by-two-players
title: A creature goaded by two players attacks a third
rules:
  2026-04: ["701.15c"]
players:
  - name: Alex
    battlefield: [2 Island]
    hand: [{card: Jeering Homunculus, as: first}]
  - name: Bianca
    battlefield: [2 Island]
    hand: [{card: Jeering Homunculus, as: second}]
  - name: Carissa
    battlefield: [Grizzly Bears]
  - name: Dmitri
steps:
  - {cast: first, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - advance: {turn: Bianca, step: main-1}
  - {cast: second, by: Bianca}
  - resolve: top
    choices:
      - {by: Bianca, pick: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Bianca, accept: true}
  - advance: {turn: Carissa, step: main-1}
  - {attack: {Grizzly Bears: Alex}, by: Carissa, refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Carissa, refused: true}
  - {attack: {Grizzly Bears: Dmitri}, by: Carissa}
  - advance: end-combat
  - expect:
      players: {Dmitri: {life: 18}}
