format: 1
id: equip-own-creature-as-a-sorcery
title: Equip attaches to your own creature, and only at sorcery timing
rules:
  2026-04: ["702.6a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Bonesplitter, Plains]
  - name: Bianca
    battlefield: [Hill Giant]
branches:
  - name: own creature
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards:
            Bonesplitter: {attached_to: Grizzly Bears}
            Grizzly Bears: {power: 4, toughness: 2}
  - name: opposing creature
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Hill Giant], refused: true}
  - name: in combat
    steps:
      - advance: begin-combat
      - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears], refused: true}
