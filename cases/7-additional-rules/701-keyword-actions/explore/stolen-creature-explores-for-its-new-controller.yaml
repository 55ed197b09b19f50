format: 1
id: stolen-creature-explores-for-its-new-controller
title: A creature that changes control before it explores uses its new controller's library
rules:
  2026-04: ["701.44a"]
players:
  - name: Alex
    hand: [Merfolk Branchwalker]
    battlefield: [2 Forest]
    library: [Swamp]
  - name: Bianca
    hand: [Ray of Command]
    battlefield: [4 Island]
    library: [Mountain]
steps:
  - {cast: Merfolk Branchwalker, by: Alex}
  - resolve: top
  - {cast: Ray of Command, by: Bianca, targets: [Merfolk Branchwalker]}
  - resolve: all
  - expect:
      players: {Alex: {hand: 0}, Bianca: {hand: [Mountain]}}
