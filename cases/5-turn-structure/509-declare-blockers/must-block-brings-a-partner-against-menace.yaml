format: 1
id: must-block-brings-a-partner-against-menace
title: A creature that blocks if able has to be joined by another to block an attacker with menace
rules:
  2026-04: ["509.1c"]
examples: ["509.1c-1"]
players:
  - name: Alex
    hand: [Hustle]
    battlefield: [Boggart Brute, Mountain]
  - name: Bianca
    battlefield: [Hill Giant, Grizzly Bears]
setup:
  - {cast: Hustle, by: Alex, face: Hustle, targets: [Hill Giant]}
  - resolve: all
steps:
  - {attack: {Boggart Brute: Bianca}, by: Alex}
  - {block: {}, by: Bianca, refused: true}
  - {block: {Hill Giant: Boggart Brute}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Boggart Brute}, by: Bianca, refused: true}
  - {block: {Hill Giant: Boggart Brute, Grizzly Bears: Boggart Brute}, by: Bianca}
  - expect:
      cards: {Hill Giant: {blocking: true}, Grizzly Bears: {blocking: true}}
