format: 1
id: blocker-has-a-capacity
title: A creature blocks one attacker, one more if it says so, or any number if it says that
rules:
  2026-04: ["509.1a"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, Memnite]}
  - {name: Bianca, battlefield: [Wall of Stone, {card: Two-Headed Giant of Foriys, as: twins}, Palace Guard]}
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
branches:
  - name: one
    steps:
      - block: [{creature: Wall of Stone, against: Memnite}, {creature: Wall of Stone, against: Hill Giant}]
        by: Bianca
        refused: true
      - {block: {Wall of Stone: Memnite}, by: Bianca}
  - name: two
    steps:
      - block: [{creature: twins, against: Memnite}, {creature: twins, against: Hill Giant}, {creature: twins, against: Grizzly Bears}]
        by: Bianca
        refused: true
      - {block: [{creature: twins, against: Memnite}, {creature: twins, against: Hill Giant}], by: Bianca}
      - expect: {cards: {twins: {blocks: [Memnite, Hill Giant]}}}
  - name: any
    steps:
      - block: [{creature: Palace Guard, against: Memnite}, {creature: Palace Guard, against: Hill Giant}, {creature: Palace Guard, against: Grizzly Bears}]
        by: Bianca
      - expect: {cards: {Palace Guard: {blocks: [Memnite, Hill Giant, Grizzly Bears]}}}
