format: 1
id: shield-rechecks-its-source
title: A Circle of Protection lets through a source that is no longer red, and keeps its shield
rules:
  2008-10: ["419.8b"]
  2026-04: ["609.7b", "615.9"]
notes: >-
  The white Fanatic's combat damage is dealt. The shield prevented nothing, so it is still there
  when the Fanatic is red again.
players:
  - name: Alex
    hand: [Purelace]
    battlefield: [Mogg Fanatic, Hill Giant, Plains]
  - name: Bianca
    hand: [Chaoslace]
    battlefield: ["Circle of Protection: Red", Plains, Mountain]
steps:
  - activate: "Circle of Protection: Red"
    by: Bianca
    pay: [1 Plains]
  - resolve: all
    choices:
      - {by: Bianca, pick: [Mogg Fanatic]}
  - cast: Purelace
    by: Alex
    targets: [Mogg Fanatic]
  - resolve: all
  - attack: {Mogg Fanatic: Bianca}
    by: Alex
  - advance: end-combat
  - expect:
      players:
        Bianca: {life: 19}
  - cast: Chaoslace
    by: Bianca
    targets: [Mogg Fanatic]
  - resolve: all
  - activate: Mogg Fanatic
    by: Alex
    targets: [Bianca]
  - resolve: all
  - expect:
      players:
        Bianca: {life: 19}
