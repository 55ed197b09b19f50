format: 1
id: losing-one-supertype-keeps-the-others
title: A land that is no longer snow is still basic, and keeps its types
rules:
  2026-04: ["205.4b"]
players:
  - name: Alex
    battlefield: [4 Mountain, Snow-Covered Forest]
    hand: [Melting]
  - name: Bianca
steps:
  - {cast: Melting, by: Alex, pay: [4 Mountain]}
  - resolve: all
  - expect: {cards: {Snow-Covered Forest: {supertypes: [Basic], types: [Land], subtypes: [Forest]}}}
