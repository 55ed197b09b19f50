format: 1
id: you-is-not-a-target
title: A player with shroud still draws and loses life from Night's Whisper
rules:
  2026-04: ["115.10b"]
players:
  - name: Alex
    hand: [Night's Whisper]
    battlefield: [2 Swamp, True Believer]
  - name: Bianca
steps:
  - {cast: Night's Whisper, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {hand: 2, life: 18}}}
