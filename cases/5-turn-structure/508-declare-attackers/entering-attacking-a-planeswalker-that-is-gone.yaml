format: 1
id: entering-attacking-a-planeswalker-that-is-gone
title: A Ninja whose planeswalker has left enters the battlefield but is not attacking
rules:
  2026-04: ["508.4a", "506.3c"]
players:
  - name: Alex
    hand: [Ninja of the Deep Hours, Lightning Bolt]
    battlefield: [Grizzly Bears, 2 Island, Mountain]
  - name: Bianca
    battlefield: [Jace Beleren]
steps:
  - {attack: {Grizzly Bears: Jace Beleren}, by: Alex}
  - {block: {}, by: Bianca}
  - activate: Ninja of the Deep Hours
    by: Alex
    pay: [2 Island]
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - {cast: Lightning Bolt, by: Alex, targets: [Jace Beleren]}
  - resolve: all
  - expect:
      cards: {Ninja of the Deep Hours: {zone: battlefield, attacking: false}}
