format: 1
id: attackers-are-declared-after-combat-begins
title: The beginning of combat is followed by the declaration of attackers
rules:
  2026-04: ["506.1", "500.1"]
game: {step: begin-combat}
players:
  - name: Alex
    battlefield: [Grizzly Bears]
  - name: Bianca
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: end-combat
  - expect: {players: {Bianca: {life: 18}}}
