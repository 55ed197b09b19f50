format: 1
id: mana-for-spells-does-not-pay-to-attack
title: Mana that may be spent only on certain spells can't pay a cost to attack
rules:
  2026-04: ["106.6"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Mishra's Workshop, 2 Forest]
  - name: Bianca
    battlefield: [Propaganda]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [Mishra's Workshop], refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex, pay: [2 Forest]}
  - expect: {cards: {Grizzly Bears: {attacking: true}}}
