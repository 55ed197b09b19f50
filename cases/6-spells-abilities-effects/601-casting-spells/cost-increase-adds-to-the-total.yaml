format: 1
id: cost-increase-adds-to-the-total
title: Thalia makes a noncreature spell cost one more
rules:
  2026-04: ["601.2f"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: ["Thalia, Guardian of Thraben"]
steps:
  - {cast: Shock, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, count: [{tapped: true, is: 2}]}
