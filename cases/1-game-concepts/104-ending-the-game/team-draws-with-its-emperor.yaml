format: 1
id: team-draws-with-its-emperor
title: A general draws with their emperor, although the effect that drew the game was out of their range
rules:
  2026-04: ["104.4h"]
notes: "Carissa has range 1, so Divine Intervention reaches Bianca and Dan but not Alex."
game: {variant: emperor, teams: [[Alex, Bianca, Carissa], [Dan, Erin, Farid]], turn: Bianca, step: end}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
  - name: Dan
  - name: Erin
  - name: Farid
steps:
  - advance: {turn: Carissa, step: upkeep}
  - resolve: all
  - expect: {players: {Alex: {status: drew}, Bianca: {status: drew}, Carissa: {status: drew}}}
