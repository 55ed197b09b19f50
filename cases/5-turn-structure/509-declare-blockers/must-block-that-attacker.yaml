format: 1
id: must-block-that-attacker
title: A creature that must block one attacker can't block another in its place
rules:
  2026-04: ["509.1c"]
players:
  - {name: Alex, battlefield: [Rampant Elephant, Grizzly Bears, Forest]}
  - {name: Bianca, battlefield: [Wall of Stone]}
steps:
  - {activate: Rampant Elephant, by: Alex, targets: [Wall of Stone]}
  - resolve: all
branches:
  - name: it attacks
    steps:
      - {attack: {Rampant Elephant: Bianca, Grizzly Bears: Bianca}, by: Alex}
      - {block: {Wall of Stone: Grizzly Bears}, by: Bianca, refused: true}
      - {block: {Wall of Stone: Rampant Elephant}, by: Bianca}
  - name: it stays home
    steps:
      - {attack: {Grizzly Bears: Bianca}, by: Alex}
      - {block: {}, by: Bianca}
      - expect: {cards: {Grizzly Bears: {blocked: false, attacking: true}}}
