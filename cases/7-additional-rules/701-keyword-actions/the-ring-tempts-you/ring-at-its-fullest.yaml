format: 1
id: ring-at-its-fullest
title: After four temptations a blocker of the Ring-bearer is sacrificed, and its combat damage costs 3 life more
rules:
  2026-04: ["701.54c"]
players:
  - name: Alex
    hand: [{card: Birthday Escape, as: first}, {card: Birthday Escape, as: second}, {card: Birthday Escape, as: third}, {card: Birthday Escape, as: fourth}]
    battlefield: [4 Island, Grizzly Bears]
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {cast: first, by: Alex}
  - resolve: all
  - {cast: second, by: Alex}
  - resolve: all
  - {cast: third, by: Alex}
  - resolve: all
branches:
  - name: three and blocked
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [fourth]}]}
      - {block: {Wall of Stone: Grizzly Bears}, by: Bianca}
      - advance: main-2
      - expect: {cards: {Wall of Stone: {zone: graveyard}}}
  - name: three
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {resolve: all, choices: [{by: Alex, pick: [fourth]}]}
      - advance: main-2
      - expect: {players: {Bianca: {life: 18}}}
  - name: four
    steps:
      - {cast: fourth, by: Alex}
      - resolve: all
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: main-2
      - expect: {players: {Bianca: {life: 15}}}
