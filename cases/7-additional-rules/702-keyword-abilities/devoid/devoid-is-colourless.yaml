format: 1
id: devoid-is-colourless
title: A card with devoid is colourless in hand and gets past protection from red
rules:
  2026-04: ["702.114a"]
players:
  - name: Alex
    battlefield: [3 Mountain]
    hand: [Touch of the Void]
  - name: Bianca
    battlefield: [Paladin en-Vec]
steps:
  - expect:
      cards: {Touch of the Void: {colors: []}}
  - {cast: Touch of the Void, by: Alex, targets: [Paladin en-Vec]}
  - resolve: all
  - expect:
      cards: {Paladin en-Vec: {zone: exile}}
