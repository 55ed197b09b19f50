format: 1
id: aura-that-could-enchant-it
title: An Aura could enchant a creature only if its enchant ability allows that creature
rules:
  2026-04: ["702.5a"]
players:
  - name: Alex
    battlefield: [Sovereigns of Lost Alara]
    library: [Holy Strength, Pacifism, Wild Growth]
  - name: Bianca
steps:
  - {attack: {Sovereigns of Lost Alara: Bianca}, by: Alex, choices: [{by: Alex, order: [{ability: Sovereigns of Lost Alara, nth: 1}, {ability: Sovereigns of Lost Alara, nth: 2}], if_asked: true}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Wild Growth], refused: true}, {by: Alex, pick: [Holy Strength]}]}
  - expect: {cards: {Holy Strength: {attached_to: Sovereigns of Lost Alara}}}
