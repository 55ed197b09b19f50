format: 1
id: planeswalkers-of-different-types
title: Jace and Garruk each have their own planeswalker type, and both stay
rules:
  2008-10: ["212.9c"]
  2026-04: ["306.3"]
players:
  - name: Alex
    hand: [Jace Beleren]
    battlefield: [Garruk Wildspeaker, 3 Island]
  - name: Bianca
steps:
  - cast: Jace Beleren
    by: Alex
  - resolve: all
  - expect:
      cards:
        Jace Beleren: {zone: battlefield, subtypes: [Jace]}
        Garruk Wildspeaker: {zone: battlefield, subtypes: [Garruk]}
