format: 1
id: only-the-searcher-sees-the-library
title: During a search the searching player, and nobody else, may look at that library's cards
rules:
  2026-04: ["401.2", "701.23a"]
players:
  - name: Alex
    hand: [Demonic Tutor]
    battlefield: [2 Swamp]
    library: [Shock, Fog, Murder]
  - name: Bianca
    library: [Hill Giant]
steps:
  - {cast: Demonic Tutor, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Fog], expect: {cards: {Murder: {visible_to: [Alex]}, Hill Giant: {visible_to: []}}}}
  - expect: {cards: {Fog: {zone: hand}, Murder: {visible_to: []}}}
