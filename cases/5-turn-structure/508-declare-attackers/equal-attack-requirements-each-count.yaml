format: 1
id: equal-attack-requirements-each-count
title: Where only one creature can attack, one under two equal requirements must go before one under a single requirement
rules:
  2026-04: ["508.1d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: 2 Furor of the Bitten, attached_to: Grizzly Bears}, Juggernaut]
  - name: Bianca
    battlefield: [Dueling Grounds]
steps:
  - {attack: {Juggernaut: Bianca}, by: Alex, refused: true, no_control: The Bears obey two requirements and Juggernaut only one.}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - expect: {cards: {Grizzly Bears: {attacking: true}}}
