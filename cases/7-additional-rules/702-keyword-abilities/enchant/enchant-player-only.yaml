format: 1
id: enchant-player-only
title: An Aura with enchant player goes on a player and not on a permanent
rules:
  2026-04: ["702.5d"]
players:
  - name: Alex
    battlefield: [2 Mountain]
    hand: [Curse of the Pierced Heart]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {cast: Curse of the Pierced Heart, by: Alex, targets: [Grizzly Bears], refused: true}
  - {cast: Curse of the Pierced Heart, by: Alex, targets: [Bianca]}
  - resolve: all
  - expect:
      cards: {Curse of the Pierced Heart: {zone: battlefield, attached_to: Bianca}}
