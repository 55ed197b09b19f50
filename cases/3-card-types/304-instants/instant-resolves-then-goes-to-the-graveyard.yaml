format: 1
id: instant-resolves-then-goes-to-the-graveyard
title: An instant follows its text before it reaches the graveyard, so it doesn't count itself there
rules:
  2026-04: ["304.2"]
players:
  - name: Alex
    hand: [{card: Flame Burst, as: spell}]
    battlefield: [2 Mountain]
    graveyard: [Flame Burst]
  - name: Bianca
steps:
  - {cast: spell, by: Alex, targets: [Bianca]}
  - resolve: top
  - expect:
      players: {Bianca: {life: 17}}
      cards: {spell: {zone: graveyard}}
