format: 1
id: equipped-creature-is-the-one-it-is-on
title: Moving Equipment takes its bonus from one creature and gives it to the other
rules:
  2026-04: ["301.5a", "301.5c"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Hill Giant, {card: Bonesplitter, attached_to: Grizzly Bears}, Plains]
  - name: Bianca
steps:
  - {activate: Bonesplitter, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {power: 2}, Hill Giant: {power: 5}, Bonesplitter: {attached_to: Hill Giant}}
