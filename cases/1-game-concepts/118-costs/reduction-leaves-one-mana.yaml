format: 1
id: reduction-leaves-one-mana
title: Training Grounds leaves one generic mana of a generic cost, and none beside a coloured symbol
rules:
  2026-04: ["118.7"]
players:
  - {name: Alex, battlefield: [Training Grounds, Golem Artisan, Rootwalla, 3 Forest]}
  - {name: Bianca}
branches:
  - name: generic
    steps:
      - {activate: Golem Artisan, by: Alex, targets: [Golem Artisan], ability: "+1/+1"}
      - expect: {count: [{name: Forest, tapped: true, is: 1}]}
  - name: coloured
    steps:
      - {activate: Rootwalla, by: Alex}
      - expect: {count: [{name: Forest, tapped: true, is: 1}]}
