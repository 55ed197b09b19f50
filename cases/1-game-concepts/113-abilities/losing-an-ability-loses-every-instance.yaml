format: 1
id: losing-an-ability-loses-every-instance
title: A creature with flying twice over loses both to one effect
rules:
  2026-04: ["113.10b"]
players:
  - name: Alex
    battlefield: [4 Island, Thundercloud Elemental, Air Elemental, {card: Flight, attached_to: Air Elemental}]
  - name: Bianca
steps:
  - {activate: Thundercloud Elemental, by: Alex, ability: lose flying}
  - resolve: all
  - expect: {cards: {Air Elemental: {keywords: []}}}
