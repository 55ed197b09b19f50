format: 1
id: search-for-any-card-must-find
title: A search for "a card" must find one
rules:
  2026-04: ["701.23d"]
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
      - {by: Alex, pick: [], no_control: The card picked next is the control., refused: true}
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards: {Hill Giant: {zone: hand}}
