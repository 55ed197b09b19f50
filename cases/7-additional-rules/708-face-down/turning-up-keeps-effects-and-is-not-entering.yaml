format: 1
id: turning-up-keeps-effects-and-is-not-entering
title: A creature turned face up keeps Giant Growth and does not trigger Soul Warden again
rules:
  2026-04: ["708.8"]
players:
  - name: Alex
    hand: [Branchsnap Lorian, Giant Growth]
    battlefield: [5 Forest, Soul Warden]
  - name: Bianca
steps:
  - {cast: Branchsnap Lorian, by: Alex, using: morph}
  - resolve: all
  - {cast: Giant Growth, by: Alex, targets: [Branchsnap Lorian]}
  - resolve: all
  - {special: Branchsnap Lorian, by: Alex}
  - expect:
      cards:
        Branchsnap Lorian: {power: 7, toughness: 4}
      game: {stack: 0}
      players:
        Alex: {life: 21}
