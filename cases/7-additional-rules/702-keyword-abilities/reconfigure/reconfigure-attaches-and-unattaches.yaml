format: 1
id: reconfigure-attaches-and-unattaches
title: An Equipment with reconfigure is a creature only while it is unattached
rules:
  2026-04: ["702.151a", "702.151b"]
players:
  - {name: Alex, battlefield: [Lizard Blades, 4 Mountain, Hill Giant]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {activate: Lizard Blades, by: Alex, ability: unattach, refused: true}
  - {activate: Lizard Blades, by: Alex, targets: [Lizard Blades], ability: target, refused: true}
  - {activate: Lizard Blades, by: Alex, targets: [Grizzly Bears], ability: target, refused: true}
  - {activate: Lizard Blades, by: Alex, targets: [Hill Giant], ability: target}
  - resolve: all
  - expect:
      cards:
        Lizard Blades: {types: [Artifact], attached_to: Hill Giant}
        Hill Giant: {keywords: [double strike]}
branches:
  - name: unattached
    steps:
      - {activate: Lizard Blades, by: Alex, ability: unattach}
      - resolve: all
      - expect: {cards: {Lizard Blades: {types: [Artifact, Creature], attached_to: none}}}
  - name: not as an instant
    steps:
      - advance: end
      - {activate: Lizard Blades, by: Alex, ability: unattach, refused: true}
      - {activate: Lizard Blades, by: Alex, targets: [Hill Giant], ability: target, refused: true}
