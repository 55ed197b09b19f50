format: 1
id: equip-targets
title: Equip targets, so it can't be used on a creature with shroud
rules:
  2026-04: ["115.1e"]
players:
  - name: Alex
    battlefield: [Bonesplitter, Elvish Lookout, Grizzly Bears, Plains]
  - name: Bianca
steps:
  - {activate: Bonesplitter, by: Alex, targets: [Elvish Lookout], refused: true}
  - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {attached_to: Grizzly Bears}}}
