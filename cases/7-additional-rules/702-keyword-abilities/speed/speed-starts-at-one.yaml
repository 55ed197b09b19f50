format: 1
id: speed-starts-at-one
title: Life lost before a player has speed doesn't raise it, and it starts at 1
rules:
  2026-04: ["702.179a", "702.179b"]
players:
  - name: Alex
    battlefield: [Mountain, 5 Swamp]
    hand: [Shock, The Speed Demon]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: The Speed Demon, by: Alex}
  - resolve: all
  - advance: end
  - resolve: all
  - expect:
      players: {Alex: {life: 19, hand: 1}}
