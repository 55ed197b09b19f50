format: 1
id: aura-trigger-finds-the-dead-creature
title: Demonic Vigor finds the enchanted creature's card in the graveyard
rules:
  2026-04: ["603.6e"]
players:
  - name: Alex
    hand: [Lightning Bolt]
    battlefield: [Mountain, {card: Demonic Vigor, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: hand}, Demonic Vigor: {zone: graveyard}}}
