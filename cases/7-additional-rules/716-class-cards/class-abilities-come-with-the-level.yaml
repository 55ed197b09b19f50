format: 1
id: class-abilities-come-with-the-level
title: A Class has its first ability at once and the next only at level 2
rules:
  2026-04: ["716.2", "716.3"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 4 Forest]
    hand: [{card: Hunter's Talent, as: class}]
  - name: Bianca
    battlefield: [Memnite]
steps:
  - {cast: class, by: Alex}
  - resolve: all
  - expect:
      cards: {Memnite: {zone: graveyard}}
branches:
  - name: level 1
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 18}}
  - name: level 2
    steps:
      - {activate: class, by: Alex, ability: Level 2}
      - resolve: all
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 17}}
