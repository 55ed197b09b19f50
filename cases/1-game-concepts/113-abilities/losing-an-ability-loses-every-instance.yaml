format: 1
id: losing-an-ability-loses-every-instance
title: A creature with flying twice over loses both to one effect
rules:
  2026-04: ["113.10b"]
players:
  - name: Alex
    hand: [Canopy Claws]
    battlefield: [Forest, Air Elemental, {card: Flight, attached_to: Air Elemental}]
  - name: Bianca
steps:
  - {cast: Canopy Claws, by: Alex, targets: [Air Elemental]}
  - resolve: all
  - expect: {cards: {Air Elemental: {keywords: []}}}
