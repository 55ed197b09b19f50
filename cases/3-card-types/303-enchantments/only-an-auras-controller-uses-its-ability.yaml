format: 1
id: only-an-auras-controller-uses-its-ability
title: An Aura's own ability is activated by the Aura's controller, not by the creature's
rules:
  2026-04: ["303.4e"]
players:
  - name: Alex
    battlefield: [{card: Crown of Flames, attached_to: Grizzly Bears}, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears, Mountain]
steps:
  - {activate: Crown of Flames, by: Alex, ability: "+1/+0"}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 3}}
  - {activate: Crown of Flames, by: Bianca, ability: "+1/+0", refused: true}
