format: 1
id: after-blockers-and-no-later
title: A spell for combat after blockers are declared can't be cast before then, or once combat is over
rules:
  2026-04: ["506.7b", "506.7f"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, hand: [Chaotic Strike], battlefield: [2 Mountain]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true, shows: ["506.7b"]}
branches:
  - name: blockers
    steps:
      - advance: blockers
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], shows: ["506.7b"]}
      - {expect: {cards: {Chaotic Strike: {zone: stack}}}, shows: ["506.7b"]}
  - name: second main phase
    steps:
      - advance: main-2
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true, shows: ["506.7b"]}
  - name: a combat without attackers
    steps:
      - advance: {turn: Alex, step: end-combat}
      - advance: {turn: Alex, step: end-combat}
      - {cast: Chaotic Strike, by: Bianca, targets: [Hill Giant], refused: true, shows: ["506.7f"]}
