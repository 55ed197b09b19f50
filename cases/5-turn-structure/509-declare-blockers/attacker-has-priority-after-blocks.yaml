format: 1
id: attacker-has-priority-after-blocks
title: The active player has priority once blockers are declared
rules:
  2026-04: ["509.2"]
players:
  - {name: Alex, battlefield: [Hill Giant]}
  - {name: Bianca, battlefield: [Grizzly Bears]}
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - expect: {game: {priority: Alex, step: blockers}}
