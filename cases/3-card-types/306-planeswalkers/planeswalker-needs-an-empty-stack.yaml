format: 1
id: planeswalker-needs-an-empty-stack
title: A planeswalker cannot be cast while a spell is waiting to resolve
rules:
  2008-10: ["212.9a"]
  2026-04: ["306.1"]
players:
  - name: Alex
    hand: [Jace Beleren, Memnite]
    battlefield: [3 Island]
  - name: Bianca
steps:
  - cast: Memnite
    by: Alex
  - cast: Jace Beleren
    by: Alex
    refused: true
  - resolve: all
  - cast: Jace Beleren
    by: Alex
  - expect:
      game: {stack: [Jace Beleren]}
