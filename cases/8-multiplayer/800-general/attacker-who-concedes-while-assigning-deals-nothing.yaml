format: 1
id: attacker-who-concedes-while-assigning-deals-nothing
title: If the attacking player concedes while damage is being assigned, none of their creatures deals any
rules:
  2026-04: ["510.2", "800.4a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant]
  - name: Bianca
    battlefield: [Wall of Wood, Wall of Stone]
  - name: Carissa
steps:
  - {attack: {Grizzly Bears: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Wall of Wood: Hill Giant, Wall of Stone: Hill Giant}, by: Bianca}
  - {advance: end-combat, choices: [{by: Alex, concede: Alex}]}
  - expect: {players: {Alex: {status: lost}, Bianca: {life: 20}}}
