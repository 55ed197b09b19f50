format: 1
id: draw-under-limited-range
title: With limited range, an effect's draw takes out only its controller and the players in their range
rules:
  2026-04: ["104.4e"]
game: {range: 1, turn: Erin, step: end}
players:
  - name: Alex
    battlefield: [{card: Divine Intervention, counters: {intervention: 1}}]
  - name: Bianca
  - name: Carissa
  - name: Dan
  - name: Erin
steps:
  - advance: {turn: Alex, step: upkeep}
  - resolve: all
  - expect: {game: {over: false}, players: {Alex: {status: drew}, Bianca: {status: drew}, Erin: {status: drew}, Carissa: {status: playing}, Dan: {status: playing}}}
