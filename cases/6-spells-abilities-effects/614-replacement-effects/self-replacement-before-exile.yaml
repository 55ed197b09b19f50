format: 1
id: self-replacement-before-exile
title: Remand returns the spell to its owner's hand before Rest in Peace can exile it
rules:
  2008-10: ["419.6d", "419.9a"]
  2026-04: ["614.15", "616.1a"]
notes: >-
  Once Remand has changed its own effect, the card is no longer going to a graveyard. Alex has no
  say.
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [Rest in Peace, 2 Forest]
  - name: Bianca
    hand: [Remand]
    battlefield: [2 Island]
steps:
  - cast: Grizzly Bears
    by: Alex
  - cast: Remand
    by: Bianca
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: hand}
        Remand: {zone: exile}
