format: 1
id: megamorph-adds-a-counter
title: Megamorph gives a counter only when its cost turns the creature up
rules:
  2026-04: ["702.37b"]
players:
  - name: Alex
    battlefield: [9 Forest]
    hand: [Aerie Bowmasters]
  - name: Bianca
    battlefield: [2 Mountain]
    hand: [Break Open]
steps:
  - {cast: Aerie Bowmasters, by: Alex, using: morph}
  - resolve: all
branches:
  - name: paid
    steps:
      - {special: Aerie Bowmasters, by: Alex}
      - expect:
          cards: {Aerie Bowmasters: {counters: {"+1/+1": 1}, power: 4, toughness: 5}}
  - name: turned by a spell
    steps:
      - {cast: Break Open, by: Bianca, targets: [Aerie Bowmasters]}
      - resolve: all
      - expect:
          cards: {Aerie Bowmasters: {counters: {"+1/+1": 0}, power: 3, toughness: 4}}
