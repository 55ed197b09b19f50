format: 1
id: manifested-sorcery-stays-in-exile
title: A manifested sorcery that Cloudshift exiles cannot come back, and stays in exile
rules:
  2026-04: ["307.4", "400.4a"]
notes: >-
  Face down it is a creature. In exile it is a sorcery card again, so the return fails and it stays
  where it is.
players:
  - name: Alex
    hand: [Soul Summons, Cloudshift]
    battlefield: [3 Plains]
    library: [Divination, Island]
  - name: Bianca
steps:
  - cast: Soul Summons
    by: Alex
  - resolve: all
  - cast: Cloudshift
    by: Alex
    targets: [Divination]
  - resolve: all
  - expect:
      cards:
        Divination: {zone: exile}
