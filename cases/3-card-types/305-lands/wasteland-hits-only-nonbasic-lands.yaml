format: 1
id: wasteland-hits-only-nonbasic-lands
title: Wasteland can destroy Savannah, despite its basic land types, and cannot target a basic snow land
rules:
  2008-10: ["212.6i"]
  2026-04: ["305.8", "205.4c"]
players:
  - name: Alex
    battlefield: [Wasteland]
  - name: Bianca
    battlefield: [Savannah, Snow-Covered Forest]
steps:
  - activate: Wasteland
    by: Alex
    targets: [Snow-Covered Forest]
    refused: true
  - activate: Wasteland
    by: Alex
    targets: [Savannah]
  - resolve: all
  - expect:
      cards:
        Savannah: {zone: graveyard}
