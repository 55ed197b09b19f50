format: 1
id: countered-adventure-is-not-exiled
title: A countered Adventure goes to the graveyard
rules:
  2026-04: ["715.3d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, 2 Mountain]
    hand: [{card: Minecart Daredevil, as: knight}]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Counterspell]
steps:
  - {cast: knight, by: Alex, targets: [Grizzly Bears], face: Ride the Rails}
  - {cast: Counterspell, by: Bianca, targets: [knight]}
  - resolve: all
  - expect:
      cards: {knight: {zone: graveyard}}
