format: 1
id: aura-trigger-finds-the-aura
title: Angelic Destiny returns from the graveyard, where it went after its creature died
rules:
  2026-04: ["400.7f", "603.6e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Angelic Destiny, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Doom Blade]
    battlefield: [2 Swamp]
steps:
  - {cast: Doom Blade, by: Bianca, targets: [Grizzly Bears]}
  - resolve: top
  - expect:
      cards: {Angelic Destiny: {zone: graveyard}}
  - resolve: all
  - expect:
      cards: {Angelic Destiny: {zone: hand}}
