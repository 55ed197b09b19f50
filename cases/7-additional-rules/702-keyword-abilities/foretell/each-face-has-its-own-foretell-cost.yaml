format: 1
id: each-face-has-its-own-foretell-cost
title: A card that becomes foretold has a foretell cost for each way to cast it, from that face's mana cost
rules:
  2026-04: ["702.143d"]
players:
  - name: Alex
    hand: [Beanstalk Giant]
    battlefield: [Ethereal Valkyrie, 5 Forest]
  - name: Bianca
steps:
  - {attack: {Ethereal Valkyrie: Bianca}, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Beanstalk Giant]}]}
  - advance: {turn: Alex, step: main-1}
branches:
  - name: creature
    steps:
      - {cast: Beanstalk Giant, by: Alex, using: foretell, pay: [1 Forest], refused: true}
      - {cast: Beanstalk Giant, by: Alex, using: foretell}
      - expect: {count: [{name: Forest, tapped: true, is: 5}]}
  - name: adventure
    steps:
      - {cast: Beanstalk Giant, by: Alex, using: foretell, face: Fertile Footsteps}
      - expect: {count: [{name: Forest, tapped: true, is: 1}]}
