format: 1
id: attach-to-an-illegal-host-does-nothing
title: Equipment that can't be attached to the new creature stays where it was
rules:
  2026-04: ["701.3b", "301.5b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}, Tel-Jilad Chosen, Weapons Vendor, Plains]
  - name: Bianca
steps:
  - advance: begin-combat
  - resolve: all
    choices:
      - {by: Alex, accept: true}
      - {by: Alex, pick: [Bonesplitter], if_asked: true}
      - {by: Alex, pick: [Tel-Jilad Chosen]}
  - expect:
      cards: {Bonesplitter: {attached_to: Grizzly Bears}, Plains: {tapped: true}}
