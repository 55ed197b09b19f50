format: 1
id: losing-a-card-type-adds-no-creature-types
title: An artifact creature that stops being an artifact keeps just the creature types that it had
rules:
  2026-04: ["205.1a"]
players:
  - name: Alex
    battlefield: [Wellwisher, Neurok Transmuter, Alpha Myr, Island]
  - name: Bianca
steps:
  - {activate: Neurok Transmuter, by: Alex, targets: [Alpha Myr], ability: becomes blue}
  - resolve: all
  - {activate: Wellwisher, by: Alex}
  - resolve: all
  - expect: {cards: {Alpha Myr: {types: [Creature], subtypes: [Myr]}}, players: {Alex: {life: 21}}}
