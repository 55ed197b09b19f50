format: 1
id: permanent-spell-excludes-instants
title: Muldrotha allows an artifact spell from the graveyard, which is a permanent spell, but not an instant
rules:
  2026-04: ["110.4b"]
players:
  - name: Alex
    battlefield: ["Muldrotha, the Gravetide", Mountain]
    graveyard: [Shock, Bonesplitter]
  - name: Bianca
steps:
  - {cast: Shock, by: Alex, targets: [Bianca], no_control: Nothing lets Shock be cast from the graveyard, refused: true}
  - {cast: Bonesplitter, by: Alex}
  - resolve: all
  - expect: {cards: {Bonesplitter: {zone: battlefield}}}
