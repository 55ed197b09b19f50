format: 1
id: adventure-then-creature
title: An Adventure is exiled as it resolves, and only the creature can be cast from there
rules:
  2026-04: ["715.3", "715.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 5 Mountain]
    hand: [{card: Minecart Daredevil, as: knight}]
  - name: Bianca
steps:
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 4, toughness: 3}, knight: {zone: exile}}
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails, refused: true}
  - {cast: knight, by: Alex}
  - resolve: all
  - expect:
      cards: {knight: {zone: battlefield, power: 4, toughness: 2}}
