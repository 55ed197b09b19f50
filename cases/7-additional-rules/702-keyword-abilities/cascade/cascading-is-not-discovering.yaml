format: 1
id: cascading-is-not-discovering
title: A card that is not cast by cascade goes under the library, and "whenever you discover" does not trigger
rules:
  2026-04: ["702.85a"]
players:
  - name: Alex
    hand: [Bloodbraid Elf]
    battlefield: [Curator of Sun's Creation, 3 Mountain, Forest]
    library: [Grizzly Bears, Island]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - {resolve: top, choices: [{by: Alex, accept: false}]}
  - expect:
      game: {stack: [Bloodbraid Elf]}
      players: {Alex: {hand: 0, library: [Island, Grizzly Bears]}}
