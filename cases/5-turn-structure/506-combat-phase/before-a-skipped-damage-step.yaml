format: 1
id: before-a-skipped-damage-step
title: With no attackers there is no damage step, and Berserk can't be cast once the declare attackers step is over
rules:
  2026-04: ["506.7e"]
game: {step: begin-combat}
players:
  - name: Alex
    hand: [Berserk]
    battlefield: [Hill Giant, Forest]
  - name: Bianca
branches:
  - name: before
    steps:
      - {cast: Berserk, by: Alex, targets: [Hill Giant]}
      - expect:
          game: {stack: [Berserk]}
  - name: after
    steps:
      - advance: end-combat
      - {cast: Berserk, by: Alex, targets: [Hill Giant], refused: true}
