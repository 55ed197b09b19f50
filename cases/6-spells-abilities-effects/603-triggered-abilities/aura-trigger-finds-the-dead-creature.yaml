format: 1
id: aura-trigger-finds-the-dead-creature
title: False Demise finds the enchanted creature's card in the graveyard
rules:
  2026-04: ["603.6e"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Mountain, {card: False Demise, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Shock, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}, False Demise: {zone: graveyard}}}
