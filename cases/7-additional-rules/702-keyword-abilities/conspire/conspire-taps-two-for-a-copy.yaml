format: 1
id: conspire-taps-two-for-a-copy
title: Conspire copies the spell if two creatures of its colour are tapped
rules:
  2026-04: ["702.78a"]
players:
  - {name: Alex, hand: [Burn Trail], battlefield: [4 Mountain, 2 Hill Giant, Grizzly Bears]}
  - {name: Bianca}
branches:
  - name: paid
    steps:
      - cast: Burn Trail
        by: Alex
        targets: [Bianca]
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [2 Hill Giant], if_asked: true}
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - expect: {players: {Bianca: {life: 14}}, count: [{name: Hill Giant, tapped: true, is: 2}]}
  - name: unpaid
    steps:
      - {cast: Burn Trail, by: Alex, targets: [Bianca], choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {players: {Bianca: {life: 17}}}
