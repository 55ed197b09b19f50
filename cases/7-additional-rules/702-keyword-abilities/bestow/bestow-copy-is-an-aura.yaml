format: 1
id: bestow-copy-is-an-aura
title: A copy of a bestowed spell is a bestowed Aura too
rules:
  2026-04: ["702.103c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Lithoform Engine, 6 Mountain]
    hand: [{card: Nyxborn Rollicker, as: satyr}]
  - name: Bianca
steps:
  - {cast: satyr, by: Alex, targets: [Grizzly Bears], using: bestow}
  - {activate: Lithoform Engine, by: Alex, targets: [satyr], ability: permanent spell}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 4, toughness: 4}}
