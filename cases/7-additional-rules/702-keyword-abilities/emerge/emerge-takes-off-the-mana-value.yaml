format: 1
id: emerge-takes-off-the-mana-value
title: Emerge costs less by the mana value of the sacrificed creature, and by no more
rules:
  2026-04: ["702.119a"]
players:
  - {name: Alex, hand: [Wretched Gryff], battlefield: [4 Island, Hill Giant, Grizzly Bears]}
  - {name: Bianca, battlefield: [Craw Wurm]}
branches:
  - name: enough
    steps:
      - cast: Wretched Gryff
        by: Alex
        using: emerge
        choices:
          - {by: Alex, pick: [Hill Giant], offered: [Hill Giant, Grizzly Bears]}
      - expect: {cards: {Hill Giant: {zone: graveyard}}, count: [{name: Island, tapped: true, is: 2}]}
  - name: too little
    steps:
      - cast: Wretched Gryff
        by: Alex
        using: emerge
        pay: [2 Island]
        refused: true
        choices:
          - {by: Alex, pick: [Grizzly Bears], if_asked: true}
