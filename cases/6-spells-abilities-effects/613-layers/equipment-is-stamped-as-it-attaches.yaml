format: 1
id: equipment-is-stamped-as-it-attaches
title: Old Equipment that is newly attached beats a younger enchantment
rules:
  2026-04: ["613.7e"]
players:
  - name: Alex
    battlefield: [Cobbled Wings, Grizzly Bears, {card: Witness Protection, attached_to: Grizzly Bears}, Island]
  - name: Bianca
steps:
  - {activate: Cobbled Wings, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {keywords: [flying]}}}
