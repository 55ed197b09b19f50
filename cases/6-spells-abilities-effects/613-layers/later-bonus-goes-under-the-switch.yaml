format: 1
id: later-bonus-goes-under-the-switch
title: "A 1/3 with +0/+1, switched and then given +5/+0, is 4/6"
rules:
  2026-04: ["613.4d"]
examples: ["613.4d-1"]
players:
  - name: Alex
    hand: [About Face, Screaming Fury]
    battlefield: [Lumengrid Warden, Lumithread Field, 4 Mountain]
  - name: Bianca
steps:
  - {cast: About Face, by: Alex, targets: [Lumengrid Warden]}
  - resolve: all
  - expect: {cards: {Lumengrid Warden: {power: 4, toughness: 1}}}
  - {cast: Screaming Fury, by: Alex, targets: [Lumengrid Warden]}
  - resolve: all
  - expect: {cards: {Lumengrid Warden: {power: 4, toughness: 6}}}
