format: 1
id: everyone-else-is-nonactive
title: The trigger of the player whose turn it is goes on the stack first, and the others' follow in turn order
rules:
  2010-07: ["102.1"]
  2026-04: ["102.1"]
notes: >-
  Alex casts the creature and is listed first, but it is Bianca's turn, so Alex is a nonactive player
  like Carissa.
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Memnite]
    battlefield: [Soul Warden, Vedalken Orrery]
  - name: Bianca
    battlefield: [Soul Warden]
  - name: Carissa
    battlefield: [Soul Warden]
steps:
  - cast: Memnite
    by: Alex
  - resolve: top
  - expect:
      game: {stack: [Alex's Soul Warden, Carissa's Soul Warden, Bianca's Soul Warden]}
