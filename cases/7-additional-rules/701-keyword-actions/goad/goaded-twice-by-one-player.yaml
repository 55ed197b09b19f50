format: 1
id: goaded-twice-by-one-player
title: Goading a creature twice counts for no more than another player's once
rules:
  2026-04: ["701.15d"]
notes: Attacking Alex or Bianca each obeys one of the two "someone else" requirements, so both are legal.
players:
  - name: Alex
    battlefield: [4 Island]
    hand: [{card: Jeering Homunculus, as: first}, {card: Jeering Homunculus, as: again}]
  - name: Bianca
    battlefield: [2 Island]
    hand: [{card: Jeering Homunculus, as: second}]
  - name: Carissa
    battlefield: [Grizzly Bears]
steps:
  - {cast: first, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Grizzly Bears]}
  - resolve: all
    choices:
      - {by: Alex, accept: true}
  - {cast: again, by: Alex}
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
  - {attack: {Grizzly Bears: Alex}, by: Carissa}
  - advance: end-combat
  - expect:
      players: {Alex: {life: 18}}
