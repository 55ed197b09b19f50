format: 1
id: cannot-crew
title: A creature that can't crew doesn't pay a crew cost
rules:
  2026-04: ["702.122c"]
players:
  - name: Alex
    battlefield: [Sky Skiff, Grizzly Bears, 2 Plains]
    hand: [Disenchant]
  - name: Bianca
    battlefield: [{card: Revoke Privileges, attached_to: Grizzly Bears}]
steps:
  - {activate: Sky Skiff, by: Alex, refused: true}
  - {cast: Disenchant, by: Alex, targets: [Revoke Privileges]}
  - resolve: all
  - activate: Sky Skiff
    by: Alex
    choices:
      - {by: Alex, pick: [Grizzly Bears], if_asked: true}
  - resolve: all
  - expect:
      cards: {Sky Skiff: {types: [Artifact, Creature]}}
