format: 1
id: concession-beats-platinum-angel
title: A player who can't lose the game can still concede, and loses at once
rules:
  2026-04: ["104.3a", "101.1"]
players:
  - name: Alex
  - name: Bianca
    battlefield: [Platinum Angel]
steps:
  - concede: Bianca
  - expect: {game: {over: true}, players: {Bianca: {status: lost}}}
