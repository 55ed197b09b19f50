format: 1
id: blocker-has-a-capacity
title: A creature blocks one attacker, one more if it says so, or any number if it says that
rules:
  2026-04: ["509.1a"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, Hill Giant, Memnite]}
  - {name: Bianca, hand: [Brave the Sands], battlefield: [Wall of Stone, Wall of Glare, 2 Plains]}
branches:
  - name: one
    steps:
      - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
      - block: [{creature: Wall of Stone, against: Memnite}, {creature: Wall of Stone, against: Hill Giant}]
        by: Bianca
        refused: true
      - {block: {Wall of Stone: Memnite}, by: Bianca}
  - name: two
    game: {turn: Bianca, step: main-2}
    steps:
      - {cast: Brave the Sands, by: Bianca}
      - advance: {turn: Alex, step: main-1}
      - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
      - block: [{creature: Wall of Stone, against: Memnite}, {creature: Wall of Stone, against: Hill Giant}, {creature: Wall of Stone, against: Grizzly Bears}]
        by: Bianca
        refused: true
      - {block: [{creature: Wall of Stone, against: Memnite}, {creature: Wall of Stone, against: Hill Giant}], by: Bianca}
      - expect: {cards: {Wall of Stone: {blocks: [Memnite, Hill Giant]}}}
  - name: any
    steps:
      - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca, Memnite: Bianca}, by: Alex}
      - block: [{creature: Wall of Glare, against: Memnite}, {creature: Wall of Glare, against: Hill Giant}, {creature: Wall of Glare, against: Grizzly Bears}]
        by: Bianca
      - expect: {cards: {Wall of Glare: {blocks: [Memnite, Hill Giant, Grizzly Bears]}}}
