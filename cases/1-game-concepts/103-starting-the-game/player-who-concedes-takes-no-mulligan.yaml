format: 1
id: player-who-concedes-takes-no-mulligan
title: A player who declares a mulligan and then concedes is asked nothing more, and the others begin
rules:
  2026-04: ["103.5", "800.4a"]
game: {step: pregame}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
  - name: Carissa
    library: [60 Swamp]
steps:
  - advance: upkeep
    choices: [{by: Alex, mulligan: false}, {by: Bianca, mulligan: true}, {by: Carissa, concede: Bianca}]
  - expect: {players: {Alex: {hand: 7}, Bianca: {status: lost, hand: 0}, Carissa: {hand: 7}}}
