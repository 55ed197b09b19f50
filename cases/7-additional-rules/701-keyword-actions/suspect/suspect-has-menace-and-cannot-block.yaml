format: 1
id: suspect-has-menace-and-cannot-block
title: A suspected creature has menace and can't block, until it is cleared
rules:
  2026-04: ["701.60a", "701.60c"]
players:
  - {name: Alex, hand: [Person of Interest, Absolving Lammasu], battlefield: [4 Mountain, 5 Plains]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {cast: Person of Interest, by: Alex, pay: [4 Mountain]}
  - resolve: all
  - expect: {cards: {Person of Interest: {keywords: [menace]}}}
branches:
  - name: suspected
    steps:
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Hill Giant: Alex}, by: Bianca}
      - {block: {Person of Interest: Hill Giant}, by: Alex, refused: true}
  - name: cleared
    steps:
      - {cast: Absolving Lammasu, by: Alex}
      - resolve: all
      - expect: {cards: {Person of Interest: {keywords: []}}}
      - advance: {turn: Bianca, step: main-1}
      - {attack: {Hill Giant: Alex}, by: Bianca}
      - {block: {Person of Interest: Hill Giant}, by: Alex}
