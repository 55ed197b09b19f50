format: 1
id: block-costs-are-totalled-and-paid
title: One land pays Archangel of Tithes for one blocker and not for two
rules:
  2026-04: ["509.1d", "509.1e", "509.1f"]
players:
  - name: Alex
    battlefield: [Archangel of Tithes, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre, Forest]
steps:
  - {attack: {Archangel of Tithes: Bianca, Hill Giant: Bianca}, by: Alex}
branches:
  - name: one
    steps:
      - block: {Gray Ogre: Hill Giant}
        by: Bianca
        choices:
          - {by: Bianca, accept: true, if_asked: true}
      - expect:
          cards: {Gray Ogre: {blocking: true}, Forest: {tapped: true}}
  - name: two
    steps:
      - block: {Grizzly Bears: Hill Giant, Gray Ogre: Hill Giant}
        by: Bianca
        refused: true
        choices:
          - {by: Bianca, accept: true, if_asked: true}
      - block: {Grizzly Bears: Hill Giant}
        by: Bianca
        choices:
          - {by: Bianca, accept: true, if_asked: true}
      - expect:
          cards: {Grizzly Bears: {blocking: true}, Gray Ogre: {blocking: false}}
