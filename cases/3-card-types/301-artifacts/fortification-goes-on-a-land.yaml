format: 1
id: fortification-goes-on-a-land
title: A Fortification can be attached to a land and not to a creature
rules:
  2026-04: ["301.6"]
players:
  - name: Alex
    battlefield: [Darksteel Garrison, Grizzly Bears, 3 Plains, {card: Mountain, tapped: true}]
  - name: Bianca
steps:
  - {activate: Darksteel Garrison, by: Alex, targets: [Grizzly Bears], refused: true}
  - {activate: Darksteel Garrison, by: Alex, targets: [Mountain]}
  - resolve: all
  - expect:
      cards: {Darksteel Garrison: {attached_to: Mountain}}
