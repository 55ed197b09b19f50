format: 1
id: exiled-aura-is-not-found-by-its-trigger
title: An Aura's ability that triggers on its creature's death can't find the Aura if that was exiled
rules:
  2026-04: ["400.7f"]
players:
  - name: Alex
    battlefield: [{card: Angelic Destiny, attached_to: Grizzly Bears}, 3 Swamp]
    hand: [Murder]
  - name: Bianca
    battlefield: [Grizzly Bears, Leyline of the Void]
steps:
  - {cast: Murder, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Angelic Destiny: {zone: exile}}}
