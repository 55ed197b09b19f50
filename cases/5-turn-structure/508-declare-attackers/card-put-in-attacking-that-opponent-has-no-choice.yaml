format: 1
id: card-put-in-attacking-that-opponent-has-no-choice
title: The creature that Kaalia puts in attacks the opponent whom Kaalia attacks
rules:
  2026-04: ["508.4"]
players:
  - name: Alex
    battlefield: [Kaalia of the Vast]
    hand: [Serra Angel]
  - name: Bianca
  - name: Carissa
steps:
  - {attack: {Kaalia of the Vast: Carissa}, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Serra Angel], if_asked: true}]}
  - expect: {cards: {Serra Angel: {attacks: Carissa}}}
