format: 1
id: effect-sets-the-entering-status
title: A creature enters untapped and face up, unless its own text or the way it was cast says otherwise
rules:
  2008-10: ["214.5"]
  2026-04: ["110.5", "110.5b"]
players:
  - name: Alex
    hand: [Grizzly Bears, Scarwood Treefolk, Exalted Angel]
    battlefield: [9 Forest]
  - name: Bianca
steps:
  - cast: Grizzly Bears
    by: Alex
  - resolve: all
  - cast: Scarwood Treefolk
    by: Alex
  - resolve: all
  - cast: Exalted Angel
    by: Alex
    using: morph
  - resolve: all
  - expect:
      cards:
        Grizzly Bears: {zone: battlefield, tapped: false, face_down: false}
        Scarwood Treefolk: {zone: battlefield, tapped: true, face_down: false}
        Exalted Angel: {zone: battlefield, tapped: false, face_down: true}
