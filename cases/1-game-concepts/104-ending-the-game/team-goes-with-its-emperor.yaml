format: 1
id: team-goes-with-its-emperor
title: When an emperor loses their whole team loses, and the other emperor's team wins
rules:
  2026-04: ["104.3i", "104.2d"]
game: {variant: emperor, teams: [[Alex, Bianca, Carissa], [Dan, Erin, Farid]]}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
  - name: Dan
  - name: Erin
  - name: Farid
steps:
  - concede: Erin
  - expect: {game: {over: true}, players: {Dan: {status: lost}, Farid: {status: lost}, Alex: {status: won}, Bianca: {status: won}}}
