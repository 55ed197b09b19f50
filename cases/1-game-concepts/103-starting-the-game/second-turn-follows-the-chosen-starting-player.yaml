format: 1
id: second-turn-follows-the-chosen-starting-player
title: When the second player in the seating is chosen to start, the next turn is the other player's
rules:
  2026-04: ["103.1", "103.8"]
game: {step: pregame, previous_game: {chooser: Alex, loser: Bianca}}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - {advance: {turn: Bianca, step: upkeep}, choices: [{by: Bianca, pick: [Bianca]}]}
  - advance: {turn: next, step: upkeep}
  - expect: {game: {turn: Alex, step: upkeep}}
