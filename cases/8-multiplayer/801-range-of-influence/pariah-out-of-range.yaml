format: 1
id: pariah-out-of-range
title: A replacement still applies when range makes its result impossible, and nothing happens
rules:
  2014-07: ["801.13", "801.13a"]
  2026-04: ["801.13", "801.13a"]
notes: >-
  Rob's Pariah moves his damage to Carissa's Wall. Alex's spell and ability cannot reach the Wall, and
  the damage does not go back to Rob. Carissa's own Shock gets there.
game: {range: 1}
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, Prodigal Sorcerer]
  - name: Dana
  - name: Eli
  - name: Fay
  - name: Carissa
    hand: [Shock]
    battlefield: [Mountain, Wall of Stone]
  - name: Rob
    battlefield: [{card: Pariah, attached_to: Wall of Stone}]
steps:
  - cast: Lightning Bolt
    by: Alex
    targets: [Rob]
  - activate: Prodigal Sorcerer
    by: Alex
    targets: [Rob]
  - cast: Shock
    by: Carissa
    targets: [Rob]
  - resolve: all
  - expect:
      players:
        Rob: {life: 20}
      cards:
        Wall of Stone: {damage: 2}
