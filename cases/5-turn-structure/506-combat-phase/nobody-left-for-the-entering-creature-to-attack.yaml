format: 1
id: nobody-left-for-the-entering-creature-to-attack
title: A creature put in to attack a player who has left enters, and is not attacking
rules:
  2026-04: ["506.3c", "508.4a"]
players:
  - name: Alex
    battlefield: [Kaalia of the Vast]
    hand: [Serra Angel]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Kaalia of the Vast: Bianca}, by: Alex}
  - concede: Bianca
  - resolve: all
    choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Serra Angel], if_asked: true}]
  - expect: {cards: {Serra Angel: {zone: battlefield, attacking: false}}}
