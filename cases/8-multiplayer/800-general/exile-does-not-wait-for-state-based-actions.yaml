format: 1
id: exile-does-not-wait-for-state-based-actions
title: A creature with nobody to return to is exiled in the middle of the spell that frees it
rules:
  2014-07: ["800.4c"]
  2026-04: ["800.4c"]
notes: >-
  The Angel is Bianca's card and Alex is its default controller. Broken Bond destroys Mind Control and
  then offers Bianca a land. The Angel is already in exile while she is being asked.
game: {turn: Bianca}
players:
  - {name: Alex, battlefield: [{card: Serra Angel, owner: Bianca}]}
  - name: Bianca
    hand: [Broken Bond, Island, Swamp]
    battlefield: [2 Forest]
  - name: Carissa
    battlefield: [{card: Mind Control, attached_to: Serra Angel}]
steps:
  - concede: Alex
  - cast: Broken Bond
    by: Bianca
    targets: [Mind Control]
  - resolve: all
    choices:
      - {by: Bianca, accept: true, if_asked: true}
      - by: Bianca
        pick: [Island]
        expect:
          cards:
            Serra Angel: {zone: exile}
  - expect:
      cards:
        Serra Angel: {zone: exile}
        Island: {zone: battlefield}
