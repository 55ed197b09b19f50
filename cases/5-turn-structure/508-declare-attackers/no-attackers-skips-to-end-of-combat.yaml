format: 1
id: no-attackers-skips-to-end-of-combat
title: With no attackers, the declare attackers step is followed by the end of combat step
rules:
  2026-04: ["508.8", "506.1"]
players:
  - name: Alex
    battlefield: [Hill Giant]
  - name: Bianca
steps:
  - {attack: {}, by: Alex}
  - expect:
      game: {step: attackers}
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: end-combat}
