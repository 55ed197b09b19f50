format: 1
id: unattaching-in-the-cleanup-step-gives-priority
title: An Equipment that falls off a land as an effect wears off gives the players priority in the cleanup step
rules:
  2026-04: ["514.3a", "704.3"]
players:
  - name: Alex
    battlefield: [Mutavault, Bonesplitter, 2 Forest]
  - name: Bianca
steps:
  - {activate: Mutavault, by: Alex, pay: [1 Forest]}
  - resolve: all
  - {activate: Bonesplitter, by: Alex, targets: [Mutavault], pay: [1 Forest]}
  - advance: cleanup
  - expect: {game: {step: cleanup, priority: Alex}, cards: {Bonesplitter: {attached_to: none}}}
