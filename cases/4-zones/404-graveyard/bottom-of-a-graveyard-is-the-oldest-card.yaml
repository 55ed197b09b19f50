format: 1
id: bottom-of-a-graveyard-is-the-oldest-card
title: The bottom card of a graveyard is the one that was put there first
rules:
  2026-04: ["404.2"]
players:
  - name: Alex
    battlefield: [Phyrexian Furnace, 2 Mountain]
    hand: [Shock, Lightning Bolt]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], pay: [1 Mountain]}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Bianca]}
  - resolve: all
  - {activate: Phyrexian Furnace, by: Alex, ability: bottom, targets: [Alex]}
  - resolve: all
  - expect: {players: {Alex: {exile: [Shock], graveyard: [Lightning Bolt]}}}
