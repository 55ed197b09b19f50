format: 1
id: aura-enters-attached
title: An Aura enters attached to its target and affects that creature only
rules:
  2026-04: ["303.4", "303.4b"]
players:
  - name: Alex
    hand: [Holy Strength]
    battlefield: [Grizzly Bears, Hill Giant, Plains]
  - name: Bianca
steps:
  - {cast: Holy Strength, by: Alex, targets: [Grizzly Bears]}
  - resolve: top
  - expect:
      cards: {Holy Strength: {attached_to: Grizzly Bears}, Grizzly Bears: {toughness: 4}, Hill Giant: {toughness: 3}}
