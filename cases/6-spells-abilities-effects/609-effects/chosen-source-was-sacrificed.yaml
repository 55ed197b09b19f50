format: 1
id: chosen-source-was-sacrificed
title: A sacrificed Mogg Fanatic may be chosen as a source while its ability is on the stack
rules:
  2008-10: ["419.8a"]
  2026-04: ["609.7", "609.7a"]
players:
  - name: Alex
    battlefield: [Mogg Fanatic, Hill Giant]
  - name: Bianca
    battlefield: ["Circle of Protection: Red", Plains]
steps:
  - activate: Mogg Fanatic
    by: Alex
    targets: [Bianca]
  - activate: "Circle of Protection: Red"
    by: Bianca
  - resolve: all
    choices:
      - {by: Bianca, pick: [Mogg Fanatic]}
  - expect:
      players:
        Bianca: {life: 20}
      cards:
        Mogg Fanatic: {zone: graveyard}
