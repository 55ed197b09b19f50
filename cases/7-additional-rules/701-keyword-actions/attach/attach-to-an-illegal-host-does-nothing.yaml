format: 1
id: attach-to-an-illegal-host-does-nothing
title: Equipment that can't be attached to the new creature stays where it was
rules:
  2026-04: ["701.3b", "301.5b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Tel-Jilad Chosen, Mountain]
    hand: [Magnetic Theft]
  - name: Bianca
steps:
  - {cast: Magnetic Theft, by: Alex, targets: [Bonesplitter, Tel-Jilad Chosen]}
  - resolve: all
  - expect:
      cards: {Bonesplitter: {attached_to: Grizzly Bears}, Magnetic Theft: {zone: graveyard}}
