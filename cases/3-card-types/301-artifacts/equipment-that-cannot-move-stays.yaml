format: 1
id: equipment-that-cannot-move-stays
title: Equipment told to attach to a creature with protection from artifacts stays where it was
rules:
  2026-04: ["301.5b"]
players:
  - name: Alex
    hand: [Magnetic Theft]
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Tel-Jilad Chosen, Mountain]
  - name: Bianca
steps:
  - {cast: Magnetic Theft, by: Alex, targets: [Bonesplitter, Tel-Jilad Chosen]}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {attached_to: Grizzly Bears}, Magnetic Theft: {zone: graveyard}}
