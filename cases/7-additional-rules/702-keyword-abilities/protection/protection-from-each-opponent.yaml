format: 1
id: protection-from-each-opponent
title: Protection from each of your opponents stops every one of them
rules:
  2026-04: ["702.16i"]
players:
  - name: Alex
    battlefield: [Absolute Virtue]
  - name: Bianca
    battlefield: [Mountain]
    hand: [Shock]
  - name: Carissa
    battlefield: [Mountain]
    hand: [Lightning Bolt]
steps:
  - {cast: Shock, by: Bianca, targets: [Alex], refused: true}
  - {cast: Shock, by: Bianca, targets: [Carissa]}
  - resolve: all
  - {cast: Lightning Bolt, by: Carissa, targets: [Alex], refused: true}
  - {cast: Lightning Bolt, by: Carissa, targets: [Bianca]}
  - resolve: all
  - expect:
      players: {Bianca: {life: 17}, Carissa: {life: 18}}
