format: 1
id: delayed-trigger-follows-the-object
title: "A delayed sacrifice still takes a permanent that is no longer a creature, but not one that left and came back"
rules:
  2026-04: ["603.7c"]
examples: ["603.7c-1"]
players:
  - name: Alex
    hand: [Through the Breach, Grizzly Bears, Imprisoned in the Moon, Momentary Blink]
    battlefield: [5 Mountain, 3 Island, 2 Plains]
  - name: Bianca
steps:
  - {cast: Through the Breach, by: Alex, pay: [5 Mountain]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Grizzly Bears], if_asked: true}]}
branches:
  - name: no longer a creature
    steps:
      - {cast: Imprisoned in the Moon, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: graveyard}}}
  - name: a new object
    steps:
      - {cast: Momentary Blink, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - advance: end
      - resolve: all
      - expect: {cards: {Grizzly Bears: {zone: battlefield}}}
