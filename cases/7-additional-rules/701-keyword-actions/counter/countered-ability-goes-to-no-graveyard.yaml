format: 1
id: countered-ability-goes-to-no-graveyard
title: A countered ability just leaves the stack, and is not a countered spell
rules:
  2026-04: ["701.6a", "113.9"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer]
  - name: Bianca
    battlefield: [Lullmage Mentor, Island]
    hand: [Stifle]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - {cast: Stifle, by: Bianca, targets: [{ability: Prodigal Pyromancer}]}
  - resolve: top
  - expect: {game: {stack: 0}, players: {Alex: {graveyard: 0}, Bianca: {life: 20, graveyard: 1}}}
