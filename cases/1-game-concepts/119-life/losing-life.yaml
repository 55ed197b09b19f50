format: 1
id: losing-life
title: Losing 2 life lowers the total by 2, and preventing damage does not stop it
rules:
  2008-10: ["215.3"]
  2026-04: ["119.3"]
players:
  - name: Alex
    hand: [Sign in Blood]
    battlefield: [2 Swamp]
  - name: Bianca
    battlefield: [Urza's Armor]
steps:
  - cast: Sign in Blood
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Alex: {life: 20}
        Bianca: {life: 18}
