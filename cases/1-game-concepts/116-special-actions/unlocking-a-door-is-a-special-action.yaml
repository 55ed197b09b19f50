format: 1
id: unlocking-a-door-is-a-special-action
title: A door is unlocked without the stack, and only in its controller's main phase
rules:
  2026-04: ["116.2m"]
players:
  - name: Alex
    hand: [Dazzling Theater // Prop Room]
    battlefield: [7 Plains]
  - name: Bianca
steps:
  - {cast: Dazzling Theater // Prop Room, by: Alex, face: Dazzling Theater}
  - resolve: all
  - advance: begin-combat
  - {special: Dazzling Theater // Prop Room, by: Alex, using: unlock, face: Prop Room, refused: true}
  - advance: main-2
  - {special: Dazzling Theater // Prop Room, by: Alex, using: unlock, face: Prop Room}
  - expect: {game: {stack: 0}, count: [{name: Plains, tapped: true, is: 7}]}
