format: 1
id: removed-attacker-does-not-skip-steps
title: The declare blockers step still happens when the only attacker has been removed
rules:
  2026-04: ["508.8"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Island]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - pass: Alex
  - pass: Bianca
  - expect:
      game: {step: blockers}
