format: 1
id: crown-passes-when-the-monarch-leaves
title: The active player becomes the monarch when the monarch leaves
rules:
  2026-04: ["725.4"]
game: {monarch: Bianca}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
steps:
  - concede: Bianca
  - expect:
      game: {monarch: Alex}
