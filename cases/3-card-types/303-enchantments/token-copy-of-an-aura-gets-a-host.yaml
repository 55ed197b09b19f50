format: 1
id: token-copy-of-an-aura-gets-a-host
title: A token that is a copy of an Aura is created, and its controller chooses what it enchants
rules:
  2026-04: ["303.4f", "303.4i"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Holy Strength, attached_to: Grizzly Bears}, {card: "Adagia, Windswept Bastion", as: adagia, counters: {charge: 12}}, 4 Plains]
  - name: Bianca
steps:
  - {activate: adagia, by: Alex, ability: Create, targets: [Holy Strength]}
  - {resolve: all, choices: [{by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Hill Giant: {power: 4, toughness: 5}}}
