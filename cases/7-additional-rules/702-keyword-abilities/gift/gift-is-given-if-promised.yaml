format: 1
id: gift-is-given-if-promised
title: A promised gift goes to the opponent and makes the spell do more
rules:
  2026-04: ["702.174a", "702.174k"]
players:
  - {name: Alex, hand: [Blooming Blast], battlefield: [2 Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
branches:
  - name: promised
    steps:
      - cast: Blooming Blast
        by: Alex
        targets: [Grizzly Bears]
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [Bianca], if_asked: true}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}, count: [{token: Treasure, controller: Bianca, is: 1}]}
  - name: not promised
    steps:
      - {cast: Blooming Blast, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect:
          players: {Bianca: {life: 20}}
          cards: {Grizzly Bears: {zone: graveyard}}
          count: [{token: Treasure, is: 0}]
