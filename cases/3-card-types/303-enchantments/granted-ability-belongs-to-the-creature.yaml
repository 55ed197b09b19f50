format: 1
id: granted-ability-belongs-to-the-creature
title: An ability that an Aura grants is activated by the creature's controller, not by the Aura's
rules:
  2026-04: ["303.4e"]
players:
  - name: Alex
    battlefield: [{card: Lavamancer's Skill, attached_to: Grizzly Bears}, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {activate: Grizzly Bears, by: Alex, targets: [Hill Giant], refused: true}
  - {activate: Grizzly Bears, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Hill Giant: {damage: 1}}
