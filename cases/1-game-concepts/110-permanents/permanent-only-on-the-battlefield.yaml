format: 1
id: permanent-only-on-the-battlefield
title: Boomerang cannot target a creature spell or a creature card in a graveyard, only the permanent
rules:
  2008-10: ["214.3"]
  2026-04: ["110.1"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest]
    graveyard: [Hill Giant]
  - name: Bianca
    hand: [Boomerang]
    battlefield: [2 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
  - cast: Boomerang
    by: Bianca
    targets: [Grizzly Bears]
    refused: true
  - resolve: all
  - cast: Boomerang
    by: Bianca
    targets: [Hill Giant]
    refused: true
  - cast: Boomerang
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      players:
        Alex: {hand: [Grizzly Bears]}
        Bianca: {graveyard: [Boomerang]}
