format: 1
id: one-shared-planeswalker-type-of-two-2008
title: Sharing one of two planeswalker types is enough to send both planeswalkers to the graveyard
rules:
  2008-10: ["212.9c"]
notes: >-
  No planeswalker had two types in 2008, so this one is invented. The printed stand-in is
  two-different-jaces-2008.
players:
  - name: Alex
    hand: [Garruk and Jace]
    battlefield: [Jace Beleren, 2 Island]
  - name: Bianca
steps:
  - cast: Garruk and Jace
    by: Alex
  - expect:
      cards:
        Garruk and Jace: {subtypes: [Garruk, Jace]}
  - resolve: all
  - expect:
      players:
        Alex: {graveyard: [Garruk and Jace, Jace Beleren]}
