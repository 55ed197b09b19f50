format: 1
id: increased-mana-keeps-its-restriction
title: Both mana from Ancient Ziggurat under Mana Reflection are for creature spells only
rules:
  2026-04: ["106.6a"]
players:
  - name: Alex
    hand: [Grizzly Bears, Giant Growth]
    battlefield: [Ancient Ziggurat, Mana Reflection, Hill Giant]
  - name: Bianca
steps:
  - {tap_for_mana: Ancient Ziggurat, by: Alex, mana: G}
  - {cast: Giant Growth, by: Alex, targets: [Hill Giant], no_control: All the mana is restricted, refused: true}
  - {cast: Grizzly Bears, by: Alex}
  - expect: {cards: {Grizzly Bears: {zone: stack}}}
