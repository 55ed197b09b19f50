format: 1
id: void-maw-link-needs-its-own-replacement
title: A dying creature is linked to Void Maw only if Void Maw's effect is the one that exiled it
rules:
  2008-10: ["419.6j"]
  2026-04: ["614.14", "607.2b"]
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Void Maw, Rest in Peace, Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - cast: Shock
    by: Alex
    targets: [Grizzly Bears]
branches:
  - name: void-maw
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Void Maw}
      - activate: Void Maw
        by: Alex
      - resolve: all
      - expect:
          cards:
            Void Maw: {power: 6}
  - name: rest-in-peace
    steps:
      - resolve: all
        choices:
          - {by: Bianca, first: Rest in Peace}
      - expect:
          cards:
            Grizzly Bears: {zone: exile}
      - activate: Void Maw
        by: Alex
        refused: true
