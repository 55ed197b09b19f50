format: 1
id: attach-moves-the-equipment
title: Attaching Equipment takes it off the creature that it was on
rules:
  2026-04: ["701.3a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}, Plains]
  - name: Bianca
steps:
  - {activate: Bonesplitter, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 2, toughness: 2}, Hill Giant: {power: 5, toughness: 3}}
