format: 1
id: attacks-you-is-not-attacks-your-planeswalker
title: Hissing Miasma triggers for the creature attacking its controller, but not for the one attacking a planeswalker
rules:
  2026-04: ["508.3a"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears]
  - name: Bianca
    battlefield: [Hissing Miasma, Jace Beleren]
steps:
  - {attack: {Hill Giant: Bianca, Grizzly Bears: Jace Beleren}, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {life: 19}}
