format: 1
id: same-name-needs-a-name
title: Maelstrom Pulse destroys creatures that share a name, but two face-down creatures share none
rules:
  2026-04: ["201.2a"]
players:
  - name: Alex
    hand: [Maelstrom Pulse, Battering Craghorn, Willbender]
    battlefield: [6 Mountain, 2 Swamp, Forest]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, as: first}, {card: Grizzly Bears, as: second}, Runeclaw Bear]
branches:
  - name: named
    steps:
      - {cast: Maelstrom Pulse, by: Alex, targets: [first]}
      - resolve: all
      - expect: {cards: {second: {zone: graveyard}, Runeclaw Bear: {zone: battlefield}}}
  - name: nameless
    steps:
      - {cast: Battering Craghorn, by: Alex, using: morph, pay: [3 Mountain]}
      - resolve: all
      - {cast: Willbender, by: Alex, using: morph, pay: [3 Mountain]}
      - resolve: all
      - {cast: Maelstrom Pulse, by: Alex, targets: [Willbender]}
      - resolve: all
      - expect: {cards: {Battering Craghorn: {zone: battlefield}}}
      - expect: {cards: {Willbender: {zone: graveyard}}}
        shows: []
