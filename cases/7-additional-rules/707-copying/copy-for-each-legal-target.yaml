format: 1
id: copy-for-each-legal-target
title: "Zada copies a spell for each other creature it could target, and not for one with shroud"
rules:
  2026-04: ["707.10d"]
players:
  - name: Alex
    hand: [Giant Growth]
    battlefield: [Forest, {card: "Zada, Hedron Grinder", as: zada}, Grizzly Bears, Elvish Lookout]
  - name: Bianca
steps:
  - {cast: Giant Growth, by: Alex, targets: [zada]}
  - resolve: all
  - expect:
      cards:
        zada: {power: 6, toughness: 6}
        Grizzly Bears: {power: 5, toughness: 5}
        Elvish Lookout: {power: 1, toughness: 1}
