format: 1
id: effect-keeps-its-set-in-later-layers
title: March of the Machines sets the size of the artifacts that it has already made creatures
rules:
  2026-04: ["613.6"]
examples: ["613.6-3"]
players:
  - name: Alex
    hand: [March of the Machines]
    battlefield: [4 Island, Icy Manipulator, Ornithopter]
  - name: Bianca
steps:
  - {cast: March of the Machines, by: Alex}
  - resolve: all
  - expect:
      cards:
        Icy Manipulator: {types: [Artifact, Creature], power: 4, toughness: 4}
        Ornithopter: {power: 0, toughness: 2}
