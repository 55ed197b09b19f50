format: 1
id: priority-after-blockers
title: After blocks the active player gets priority first, then the defender, before any damage
rules:
  2026-04: ["509.2"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Hill Giant, Forest]
  - name: Bianca
    hand: [Shock]
    battlefield: [Grizzly Bears, Mountain]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
branches:
  - name: blocked
    steps:
      - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
      - expect:
          game: {step: blockers, priority: Alex}
          cards: {Grizzly Bears: {damage: 0}}
      - pass: Alex
      - expect:
          game: {step: blockers, priority: Bianca}
  - name: unblocked
    steps:
      - {block: {}, by: Bianca}
      - expect:
          game: {step: blockers, priority: Alex}
          players: {Bianca: {life: 20}}
      - pass: Alex
      - expect:
          game: {step: blockers, priority: Bianca}
