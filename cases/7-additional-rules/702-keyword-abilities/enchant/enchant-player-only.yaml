format: 1
id: enchant-player-only
title: An Aura with enchant player goes on a player and not on a permanent
rules:
  2026-04: ["702.5d"]
players:
  - name: Alex
    battlefield: [5 Swamp]
    hand: [Grievous Wound]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Grievous Wound, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: Grievous Wound, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Grievous Wound: {zone: battlefield, attached_to: Bianca}}
