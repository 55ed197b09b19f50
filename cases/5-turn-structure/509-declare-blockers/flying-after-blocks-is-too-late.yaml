format: 1
id: flying-after-blocks-is-too-late
title: An attacker that gains flying after it is blocked stays blocked
rules:
  2026-04: ["509.1b"]
players:
  - name: Alex
    hand: [Jump]
    battlefield: [Hill Giant, Island]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - {cast: Jump, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 20}}
      cards: {Hill Giant: {damage: 2}}
