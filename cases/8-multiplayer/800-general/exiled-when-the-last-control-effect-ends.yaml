format: 1
id: exiled-when-the-last-control-effect-ends
title: A creature whose default controller has left stays until the last control effect on it ends
rules:
  2014-07: ["800.4c"]
  2026-04: ["800.4c"]
notes: >-
  The Angel is Bianca's card and Alex is its default controller. With Dana's Confiscate gone,
  Carissa's Mind Control still holds it. With that gone too, it is exiled.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [{card: Serra Angel, owner: Bianca}]}
  - name: Bianca
    hand: [Disenchant, Naturalize]
    battlefield: [2 Plains, 2 Forest]
  - name: Carissa
    battlefield: [{card: Mind Control, attached_to: Serra Angel}]
  - name: Dana
    battlefield: [{card: Confiscate, attached_to: Serra Angel}]
steps:
  - concede: Alex
  - cast: Disenchant
    by: Bianca
    targets: [Confiscate]
    pay: [2 Plains]
  - resolve: all
  - expect:
      cards:
        Serra Angel: {zone: battlefield, controller: Carissa}
  - cast: Naturalize
    by: Bianca
    targets: [Mind Control]
  - resolve: all
  - expect:
      cards:
        Serra Angel: {zone: exile}
