format: 1
id: aura-that-cannot-move-stays
title: An Aura told to move to a creature that it can't enchant stays where it was
rules:
  2026-04: ["303.4j"]
players:
  - name: Alex
    hand: [Aura Finesse]
    battlefield: [Grizzly Bears, {card: Holy Strength, attached_to: Grizzly Bears}, Black Knight, Hill Giant, Island]
  - name: Bianca
branches:
  - name: illegal
    steps:
      - {cast: Aura Finesse, by: Alex, targets: [Holy Strength, Black Knight]}
      - resolve: all
      - expect:
          cards: {Holy Strength: {attached_to: Grizzly Bears}}
  - name: legal
    steps:
      - {cast: Aura Finesse, by: Alex, targets: [Holy Strength, Hill Giant]}
      - resolve: all
      - expect:
          cards: {Holy Strength: {attached_to: Hill Giant}}
