format: 1
id: found-card-is-not-revealed
title: A card that is found with no instruction to reveal it stays secret
rules:
  2026-04: ["701.23e"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    hand: [Diabolic Tutor]
    library: [Grizzly Bears, Hill Giant]
  - name: Bianca
steps:
  - {cast: Diabolic Tutor, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards: {Hill Giant: {zone: hand, visible_to: [Alex]}}
