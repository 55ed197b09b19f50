format: 1
id: countered-adventure-is-not-exiled
title: A countered Adventure goes to the graveyard, and one that resolves is exiled
rules:
  2026-04: ["715.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 4 Mountain]
    hand: [{card: Minecart Daredevil, as: knight}, {card: Minecart Daredevil, as: second}]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - {cast: Counterspell, by: Bianca, targets: [knight]}
  - resolve: all
  - expect:
      cards: {knight: {zone: graveyard}}
  - {cast: second, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - resolve: all
  - expect:
      cards: {second: {zone: exile}}
