format: 1
id: equipment-enters-unattached
title: Equipment enters unattached, and its equip ability can target only its controller's creatures
rules:
  2026-04: ["301.5b"]
players:
  - name: Alex
    hand: [Bonesplitter]
    battlefield: [Grizzly Bears, 2 Plains]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {cast: Bonesplitter, by: Alex}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {attached_to: none}}
  - {activate: Bonesplitter, by: Alex, targets: [Hill Giant], refused: true}
  - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {attached_to: Grizzly Bears}}
