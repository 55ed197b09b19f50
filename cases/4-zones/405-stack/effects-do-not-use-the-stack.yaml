format: 1
id: effects-do-not-use-the-stack
title: Both effects of Lightning Helix happen as it resolves, with nothing left on the stack
rules:
  2026-04: ["405.6a"]
players:
  - name: Alex
    hand: [Lightning Helix]
    battlefield: [Mountain, Plains]
  - name: Bianca
steps:
  - {cast: Lightning Helix, by: Alex, targets: [Bianca]}
  - resolve: top
  - expect:
      game: {stack: 0}
      players: {Alex: {life: 23}, Bianca: {life: 17}}
