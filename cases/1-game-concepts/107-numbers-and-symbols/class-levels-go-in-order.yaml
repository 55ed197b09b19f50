format: 1
id: class-levels-go-in-order
title: A Class gains level 2 before level 3, and then has that level's ability
rules:
  2026-04: ["107.16", "107.16a"]
players:
  - name: Alex
    battlefield: [Ranger Class, 4 Forest, Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Ranger Class, by: Alex, ability: Level 3, refused: true}
  - {activate: Ranger Class, by: Alex, ability: Level 2}
  - resolve: all
  - attack: {Grizzly Bears: Bianca}
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {counters: {+1/+1: 1}}}}
