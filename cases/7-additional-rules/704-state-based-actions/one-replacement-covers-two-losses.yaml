format: 1
id: one-replacement-covers-two-losses
title: Lich's Mirror replaces a loss from no life and from an empty library at once
rules:
  2026-04: ["704.7"]
examples: ["704.7-1"]
players:
  - name: Alex
    life: 1
    hand: [Night's Whisper]
    battlefield: [Lich's Mirror, 8 Swamp]
    library: [Forest]
  - name: Bianca
steps:
  - {cast: Night's Whisper, by: Alex}
  - resolve: all
  - expect: {players: {Alex: {status: playing, life: 20, hand: 7}}}
