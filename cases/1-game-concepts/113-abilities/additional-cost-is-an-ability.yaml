format: 1
id: additional-cost-is-an-ability
title: A creature whose only text is an additional cost gets nothing from Muraganda Petroglyphs
rules:
  2026-04: ["113.2b"]
players:
  - name: Alex
    battlefield: [Muraganda Petroglyphs, Makeshift Mauler, Grizzly Bears]
  - name: Bianca
steps:
  - expect: {cards: {Makeshift Mauler: {power: 4}, Grizzly Bears: {power: 4}}}
