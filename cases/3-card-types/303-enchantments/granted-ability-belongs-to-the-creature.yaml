format: 1
id: granted-ability-belongs-to-the-creature
title: An ability that an Aura grants is activated by the creature's controller, not by the Aura's
rules:
  2026-04: ["303.4e"]
players:
  - name: Alex
    battlefield: [{card: Hermetic Study, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Grizzly Bears, by: Alex, targets: [Bianca], refused: true}
  - {activate: Grizzly Bears, by: Bianca, targets: [Alex]}
  - resolve: all
  - expect:
      players: {Alex: {life: 19}}
