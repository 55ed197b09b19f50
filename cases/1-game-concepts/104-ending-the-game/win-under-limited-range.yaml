format: 1
id: win-under-limited-range
title: With limited range, an effect's win makes only the opponents in range lose
rules:
  2026-04: ["104.3h"]
game: {range: 1, turn: Erin, step: end}
players:
  - name: Alex
    life: 40
    battlefield: [Felidar Sovereign]
  - name: Bianca
  - name: Carissa
  - name: Dan
  - name: Erin
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {game: {over: false}, players: {Alex: {status: playing}, Bianca: {status: lost}, Erin: {status: lost}, Carissa: {status: playing}, Dan: {status: playing}}}
