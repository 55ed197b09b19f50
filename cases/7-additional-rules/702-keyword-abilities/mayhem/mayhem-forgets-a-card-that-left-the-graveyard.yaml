format: 1
id: mayhem-forgets-a-card-that-left-the-graveyard
title: A card that was discarded, cast with mayhem and then died can't be cast with mayhem again that turn
rules:
  2026-04: ["702.187b"]
players:
  - name: Alex
    hand: [Spider-Islanders, Lightning Bolt]
    battlefield: [Patchwork Gnomes, 5 Mountain]
  - name: Bianca
steps:
  - {activate: Patchwork Gnomes, by: Alex, choices: [{by: Alex, pick: [Spider-Islanders]}]}
  - resolve: all
  - {cast: Spider-Islanders, by: Alex, using: mayhem}
  - resolve: all
  - {cast: Lightning Bolt, by: Alex, targets: [Spider-Islanders]}
  - resolve: all
  - {cast: Spider-Islanders, by: Alex, using: mayhem, refused: true}
