format: 1
id: crown-passes-from-the-active-player
title: The next player becomes the monarch when the monarch leaves in their own turn
rules:
  2026-04: ["725.4"]
game: {monarch: Alex}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
steps:
  - concede: Alex
  - expect:
      game: {monarch: Bianca}
