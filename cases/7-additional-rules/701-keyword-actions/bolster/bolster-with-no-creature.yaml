format: 1
id: bolster-with-no-creature
title: Bolster does nothing for a player with no creatures
rules:
  2026-04: ["701.39a"]
players:
  - {name: Alex, hand: [Aven Tactician], battlefield: [5 Plains]}
  - {name: Bianca, hand: [Lightning Bolt], battlefield: [Memnite, Mountain]}
steps:
  - {cast: Aven Tactician, by: Alex}
  - resolve: top
  - {cast: Lightning Bolt, by: Bianca, targets: [Aven Tactician]}
  - resolve: all
  - expect: {cards: {Aven Tactician: {zone: graveyard}, Memnite: {power: 1}}}
