format: 1
id: protection-from-a-card-type
title: Protection from artifacts stops an artifact's ability from targeting
rules:
  2026-04: ["702.16a", "702.16b"]
players:
  - name: Alex
    battlefield: [Rod of Ruin, 3 Mountain]
  - name: Bianca
    battlefield: [Tel-Jilad Chosen, Savannah Lions]
steps:
  - {activate: Rod of Ruin, by: Alex, targets: [Tel-Jilad Chosen], refused: true}
  - {activate: Rod of Ruin, by: Alex, targets: [Savannah Lions]}
  - resolve: all
  - expect:
      cards: {Savannah Lions: {zone: graveyard}}
