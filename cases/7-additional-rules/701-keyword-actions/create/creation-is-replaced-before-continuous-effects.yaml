format: 1
id: creation-is-replaced-before-continuous-effects
title: A Clue that will be a creature is not created as a creature token, but it enters as one
rules:
  2026-04: ["701.7b"]
notes: Divine Visitation replaces the creation and sees a noncreature token. Authority of the Consuls replaces the entering and sees a creature.
players:
  - name: Alex
    battlefield: [Divine Visitation, March of the Machines, Glorious Anthem, Plains]
    hand: [Thraben Inspector]
  - name: Bianca
    battlefield: [Authority of the Consuls]
steps:
  - {cast: Thraben Inspector, by: Alex}
  - resolve: all
  - expect:
      count: [{token: Angel, is: 0}, {token: Clue, is: 1, tapped: true}]
