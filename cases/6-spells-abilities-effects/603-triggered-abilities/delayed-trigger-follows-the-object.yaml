format: 1
id: delayed-trigger-follows-the-object
title: "A delayed sacrifice still takes a permanent that is no longer a creature, but not one that left and came back"
rules:
  2026-04: ["603.7c"]
examples: ["603.7c-1"]
players:
  - name: Alex
    hand: [Grizzly Bears, Song of the Dryads, Cloudshift]
    battlefield: [Sneak Attack, Mountain, 3 Forest, Plains]
  - name: Bianca
steps:
  - {activate: Sneak Attack, by: Alex, pay: [Mountain]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
branches:
  - name: no longer a creature
    steps:
      - {cast: Song of the Dryads, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - name: a new object
    steps:
      - {cast: Cloudshift, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
