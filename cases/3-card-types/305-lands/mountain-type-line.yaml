format: 1
id: mountain-type-line
title: Mountain has the supertype Basic, the card type Land and the subtype Mountain
rules:
  2008-10: ["212.6f"]
  2026-04: ["305.5"]
examples: [mountain-type-line]
players:
  - name: Alex
    battlefield: [Mountain]
  - name: Bianca
steps:
  - expect:
      cards:
        Mountain: {supertypes: [Basic], types: [Land], subtypes: [Mountain]}
