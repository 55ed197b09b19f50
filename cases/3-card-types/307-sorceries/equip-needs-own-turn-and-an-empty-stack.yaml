format: 1
id: equip-needs-own-turn-and-an-empty-stack
title: Equip is refused in another player's main phase and in response to a spell
rules:
  2008-10: ["212.7e"]
  2026-04: ["307.5"]
game: {turn: Bianca}
players:
  - name: Alex
    hand: [Shock]
    battlefield: [Bonesplitter, Grizzly Bears, 2 Mountain]
  - name: Bianca
steps:
  - activate: Bonesplitter
    by: Alex
    targets: [Grizzly Bears]
    refused: true
  - advance: {turn: Alex, step: main-1}
  - cast: Shock
    by: Alex
    targets: [Bianca]
  - activate: Bonesplitter
    by: Alex
    targets: [Grizzly Bears]
    refused: true
  - resolve: all
  - activate: Bonesplitter
    by: Alex
    targets: [Grizzly Bears]
  - resolve: all
  - expect:
      cards:
        Bonesplitter: {attached_to: Grizzly Bears}
