format: 1
id: stolen-creature-explores-for-its-new-controller
title: A creature that changes control before it explores uses its new controller's library
rules:
  2026-04: ["701.44a"]
players:
  - name: Alex
    hand: [Cenote Scout]
    battlefield: [Forest]
    library: [Swamp]
  - name: Bianca
    hand: [Blind with Anger]
    battlefield: [4 Mountain]
    library: [Island]
steps:
  - {cast: Cenote Scout, by: Alex}
  - resolve: top
  - {cast: Blind with Anger, by: Bianca, targets: [Cenote Scout]}
  - resolve: all
  - expect:
      players: {Alex: {hand: 0}, Bianca: {hand: [Island]}}
