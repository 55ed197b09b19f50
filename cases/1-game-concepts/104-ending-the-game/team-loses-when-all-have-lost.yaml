format: 1
id: team-loses-when-all-have-lost
title: A team plays on while one member remains, and a member who has left shares its win
rules:
  2026-04: ["104.3g", "104.2c"]
game: {variant: team-vs-team, teams: [[Alex, Bianca], [Carissa, Dan]]}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
  - name: Dan
steps:
  - concede: Bianca
  - concede: Carissa
  - expect: {game: {over: false}, players: {Alex: {status: playing}, Dan: {status: playing}}}
  - concede: Dan
  - expect:
      game: {over: true}
      players: {Alex: {status: won}, Bianca: {status: won}, Carissa: {status: lost}}
    shows: ["104.2c"]
