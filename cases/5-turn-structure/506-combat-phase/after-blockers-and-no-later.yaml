format: 1
id: after-blockers-and-no-later
title: A spell for combat after blockers are declared can't be cast before then, or once combat is over
rules:
  2026-04: ["506.7b"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, hand: [Chaotic Strike], battlefield: [2 Mountain]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true}
branches:
  - name: blockers
    steps:
      - advance: blockers
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant]}
      - expect: {cards: {Chaotic Strike: {zone: stack}}}
  - name: second main phase
    steps:
      - advance: main-2
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true}
  - name: a combat without attackers
    steps:
      - advance: {turn: Alex, step: end-combat}
      - advance: {turn: Alex, step: end-combat}
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true, shows: []}
