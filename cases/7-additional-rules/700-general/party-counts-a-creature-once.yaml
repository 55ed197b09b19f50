format: 1
id: party-counts-a-creature-once
title: A creature with every party type fills one empty place
rules:
  2026-04: ["700.8b"]
players:
  - name: Alex
    battlefield: [{card: Archpriest of Iona, as: priest}, Stonework Packbeast]
  - name: Bianca
steps:
  - expect:
      cards: {priest: {power: 2}}
