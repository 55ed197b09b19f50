format: 1
id: borrowed-phased-out-permanent-is-exiled
title: A phased-out permanent that a leaving player controls and does not own is exiled
rules:
  2026-04: ["800.4a"]
notes: >-
  Alex has controlled Bianca's Bears since they entered, so no effect ends and gives them back.
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, owner: Bianca}, 2 Island]
    hand: [Reality Ripple]
  - name: Bianca
  - name: Carissa
steps:
  - {cast: Reality Ripple, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - concede: Alex
  - expect: {cards: {Grizzly Bears: {zone: exile}}}
