format: 1
id: bargained-spell-does-more
title: A spell is bargained only if its bargain cost was paid
rules:
  2026-04: ["702.166b"]
players:
  - name: Alex
    hand: [Archon's Glory]
    battlefield: [Grizzly Bears, Ornithopter, Plains]
  - name: Bianca
branches:
  - name: paid
    steps:
      - cast: Archon's Glory
        by: Alex
        targets: [Grizzly Bears]
        choices: [{by: Alex, accept: true}, {by: Alex, pick: [Ornithopter], if_asked: true}]
      - resolve: all
      - expect: {cards: {Grizzly Bears: {power: 4, keywords: [flying, lifelink]}}}
  - name: not paid
    steps:
      - {cast: Archon's Glory, by: Alex, targets: [Grizzly Bears], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {cards: {Grizzly Bears: {power: 4, keywords: []}}}
