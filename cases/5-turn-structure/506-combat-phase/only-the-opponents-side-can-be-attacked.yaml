format: 1
id: only-the-opponents-side-can-be-attacked
title: A creature can attack the opponent's planeswalker, but not its own controller or that player's planeswalker
rules:
  2026-04: ["506.2"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: "Sorin, Solemn Visitor", as: sorin}]
  - name: Bianca
    battlefield: [{card: "Ajani, Caller of the Pride", as: ajani}]
steps:
  - {attack: {Grizzly Bears: Alex}, by: Alex, refused: true}
  - {attack: {Grizzly Bears: sorin}, by: Alex, refused: true}
  - {attack: {Grizzly Bears: ajani}, by: Alex}
  - expect:
      cards: {Grizzly Bears: {attacking: true}}
