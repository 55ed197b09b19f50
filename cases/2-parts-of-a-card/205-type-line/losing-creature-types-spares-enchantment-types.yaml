format: 1
id: losing-creature-types-spares-enchantment-types
title: Saga is an enchantment type, so a Saga creature that becomes a Frog keeps it
rules:
  2026-04: ["205.3h"]
players:
  - name: Alex
    hand: [Trickery Charm]
    battlefield: [Island, {card: "Summon: Choco/Mog", as: summon, counters: {lore: 1}}]
  - name: Bianca
steps:
  - {cast: Trickery Charm, by: Alex, modes: [2], targets: [summon]}
  - {resolve: all, choices: [{by: Alex, name: Frog}]}
  - expect: {cards: {summon: {subtypes: [Saga, Frog]}}}
