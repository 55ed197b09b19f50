format: 1
id: equipment-bonus-moves-with-it
title: Bonesplitter's bonus leaves the old creature and goes to the new one
rules:
  2026-04: ["604.4"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}, Mountain]
  - name: Bianca
steps:
  - expect: {cards: {Grizzly Bears: {power: 4, toughness: 2}}}
  - {activate: Bonesplitter, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {power: 2, toughness: 2}, Hill Giant: {power: 5, toughness: 3}}}
