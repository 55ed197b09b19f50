format: 1
id: copy-for-each-legal-target
title: "Mirrorwing Dragon copies a spell for each other creature it could target, and not for one with shroud"
rules:
  2026-04: ["707.10d"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Forest, Mirrorwing Dragon, Grizzly Bears, Elvish Lookout]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [Mirrorwing Dragon]}
  - resolve: all
  - expect:
      cards:
        Mirrorwing Dragon: {power: 7, toughness: 8}
        Grizzly Bears: {power: 5, toughness: 5}
        Elvish Lookout: {power: 1, toughness: 1}
