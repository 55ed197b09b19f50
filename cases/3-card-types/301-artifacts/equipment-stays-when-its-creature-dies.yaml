format: 1
id: equipment-stays-when-its-creature-dies
title: Equipment stays on the battlefield when its creature dies
rules:
  2026-04: ["301.5c"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {zone: battlefield, attached_to: none}}
