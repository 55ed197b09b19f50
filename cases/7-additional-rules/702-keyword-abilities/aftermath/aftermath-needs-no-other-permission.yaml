format: 1
id: aftermath-needs-no-other-permission
title: The aftermath half of a card is cast from the graveyard, with no cost but its own, and then exiled
rules:
  2026-04: ["702.127a"]
players:
  - name: Alex
    battlefield: [4 Swamp]
    graveyard: [Cut // Ribbons]
  - name: Bianca
steps:
  - {cast: Cut // Ribbons, by: Alex, face: Ribbons, x: 2}
  - resolve: all
  - expect: {players: {Bianca: {life: 18}}, cards: {Cut // Ribbons: {zone: exile}}}
