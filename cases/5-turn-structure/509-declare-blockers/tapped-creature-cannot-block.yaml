format: 1
id: tapped-creature-cannot-block
title: A creature that is tapped before blocks can't block
rules:
  2026-04: ["509.1a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Master Decoy, Plains]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: tapped
    steps:
      - {activate: Master Decoy, by: Alex, targets: [Grizzly Bears]}
      - resolve: all
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca, refused: true}
      - {block: {Gray Ogre: Hill Giant}, by: Bianca}
      - expect:
          cards: {Grizzly Bears: {blocking: false}}
  - name: untapped
    steps:
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
      - expect:
          cards: {Grizzly Bears: {blocking: true}}
