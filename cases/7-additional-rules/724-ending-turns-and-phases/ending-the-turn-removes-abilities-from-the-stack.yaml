format: 1
id: ending-the-turn-removes-abilities-from-the-stack
title: An ability on the stack ceases to exist when the turn is ended
rules:
  2026-04: ["724.1b"]
players:
  - name: Alex
    battlefield: [Prodigal Pyromancer]
  - name: Bianca
    battlefield: [6 Island]
    hand: [Time Stop]
steps:
  - {activate: Prodigal Pyromancer, by: Alex, targets: [Bianca]}
  - {cast: Time Stop, by: Bianca}
  - resolve: top
  - expect: {game: {turn: Bianca, stack: 0}, players: {Alex: {exile: 0}, Bianca: {life: 20, exile: [Time Stop]}}}
