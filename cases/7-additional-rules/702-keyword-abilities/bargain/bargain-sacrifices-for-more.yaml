format: 1
id: bargain-sacrifices-for-more
title: A spell does more if an artifact, enchantment or token was sacrificed to bargain
rules:
  2026-04: ["702.166a", "702.166b"]
players:
  - {name: Alex, hand: [Candy Grapple], battlefield: [2 Swamp, Bonesplitter, Glorious Anthem, Hill Giant]}
  - {name: Bianca, battlefield: [Wall of Stone]}
branches:
  - name: bargained
    steps:
      - cast: Candy Grapple
        by: Alex
        targets: [Wall of Stone]
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [Bonesplitter], offered: [Bonesplitter, Glorious Anthem]}
      - resolve: all
      - expect: {cards: {Wall of Stone: {toughness: 3}, Bonesplitter: {zone: graveyard}}}
  - name: plain
    steps:
      - {cast: Candy Grapple, by: Alex, targets: [Wall of Stone], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {cards: {Wall of Stone: {toughness: 5}}}
