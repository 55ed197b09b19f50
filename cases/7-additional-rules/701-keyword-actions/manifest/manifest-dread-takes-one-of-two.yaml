format: 1
id: manifest-dread-takes-one-of-two
title: Manifest dread manifests one of the top two cards and bins the other
rules:
  2026-04: ["701.62a"]
players:
  - name: Alex
    battlefield: [2 Forest]
    hand: [Manifest Dread]
    library: [Grizzly Bears, Hill Giant, Craw Wurm]
  - name: Bianca
steps:
  - {cast: Manifest Dread, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, pick: [Hill Giant]}
  - expect:
      cards:
        Hill Giant: {zone: battlefield, face_down: true}
        Grizzly Bears: {zone: graveyard}
      players: {Alex: {library: [Craw Wurm]}}
