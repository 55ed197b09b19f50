format: 1
id: vote-for-permanents
title: Council's Judgment exiles what has the most votes, or all that tie
rules:
  2026-04: ["701.38a"]
players:
  - {name: Alex, hand: [Council's Judgment], battlefield: [3 Plains]}
  - {name: Bianca, battlefield: [Hill Giant, Grizzly Bears, Craw Wurm, Memnite]}
  - {name: Carissa}
steps:
  - {cast: Council's Judgment, by: Alex}
branches:
  - name: majority
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [Craw Wurm]}
          - {by: Bianca, pick: [Memnite]}
          - {by: Carissa, pick: [Craw Wurm]}
      - expect: {players: {Bianca: {exile: [Craw Wurm]}}}
  - name: tied
    steps:
      - resolve: all
        choices:
          - {by: Alex, pick: [Craw Wurm]}
          - {by: Bianca, pick: [Memnite]}
          - {by: Carissa, pick: [Hill Giant]}
      - expect: {players: {Bianca: {battlefield: [Grizzly Bears]}}}
