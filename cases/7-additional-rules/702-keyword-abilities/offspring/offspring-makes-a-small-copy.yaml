format: 1
id: offspring-makes-a-small-copy
title: Offspring makes a 1/1 copy only if it was paid
rules:
  2026-04: ["702.175a"]
players:
  - {name: Alex, hand: [Coruscation Mage], battlefield: [4 Mountain]}
  - {name: Bianca}
branches:
  - name: paid
    steps:
      - {cast: Coruscation Mage, by: Alex, choices: [{by: Alex, accept: true}]}
      - resolve: all
      - expect:
          count:
            - {name: Coruscation Mage, power: 1, toughness: 1, is: 1}
            - {name: Coruscation Mage, power: 2, is: 1}
            - {name: Mountain, tapped: true, is: 4}
  - name: unpaid
    steps:
      - {cast: Coruscation Mage, by: Alex, choices: [{by: Alex, accept: false}]}
      - resolve: all
      - expect: {count: [{name: Coruscation Mage, is: 1}]}
