format: 1
id: leaving-with-a-spell-and-an-ability
title: The spell and the ability of a player who leaves go from the stack, and the rest resolves
rules:
  2014-07: ["800.4a"]
  2026-04: ["800.4a"]
notes: >-
  Bianca's Bolt is a card that she owns and her Sorcerer's ability is no card at all. Neither
  resolves, so Carissa takes only the 2 from Alex's Shock.
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain]}
  - name: Bianca
    hand: [Lightning Bolt]
    battlefield: [Mountain, Prodigal Sorcerer]
  - name: Carissa
steps:
  - cast: Shock
    by: Alex
    targets: [Carissa]
  - cast: Lightning Bolt
    by: Bianca
    targets: [Carissa]
  - activate: Prodigal Sorcerer
    by: Bianca
    targets: [Carissa]
  - concede: Bianca
  - expect:
      game: {stack: [Shock]}
      cards:
        Lightning Bolt: {zone: gone}
  - resolve: all
  - expect:
      players:
        Carissa: {life: 18}
