format: 1
id: swampwalk-looks-at-the-defender
title: A swampwalker is unblockable only while the defending player has a Swamp
rules:
  2026-04: ["702.14c"]
players:
  - name: Alex
    battlefield: [Bog Wraith, Hill Giant, Swamp, 2 Mountain]
    hand: [Stone Rain]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Swamp, as: bog}]
branches:
  - name: with a Swamp
    steps:
      - {attack: {Bog Wraith: Bianca, Hill Giant: Bianca}, by: Alex}
      - {block: {Grizzly Bears: Bog Wraith}, by: Bianca, refused: true}
      - {block: {}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 14}}
  - name: without
    steps:
      - {cast: Stone Rain, by: Alex, targets: [bog]}
      - resolve: all
      - {attack: {Bog Wraith: Bianca}, by: Alex}
      - {block: {Grizzly Bears: Bog Wraith}, by: Bianca}
      - advance: end-combat
      - expect:
          players: {Bianca: {life: 20}}
