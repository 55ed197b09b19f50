format: 1
id: spreading-seas-leaves-supertypes
title: A Snow-Covered Forest that becomes an Island is still basic and snow
rules:
  2008-10: ["212.6h"]
  2026-04: ["305.7"]
players:
  - name: Alex
    hand: [Spreading Seas]
    battlefield: [2 Island]
  - name: Bianca
    battlefield: [Snow-Covered Forest]
steps:
  - cast: Spreading Seas
    by: Alex
    targets: [Snow-Covered Forest]
  - resolve: all
  - expect:
      cards:
        Snow-Covered Forest: {supertypes: [Basic, Snow], subtypes: [Island]}
