format: 1
id: declined-cascade-card-goes-to-the-bottom
title: A card that cascade finds and that is not cast goes to the bottom of the library, and not to the hand
rules:
  2026-04: ["702.85a"]
players:
  - name: Alex
    battlefield: [2 Mountain, 2 Forest]
    hand: [Bloodbraid Elf]
    library: [Grizzly Bears, Island]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - {resolve: all, choices: [{by: Alex, accept: false}]}
  - expect: {players: {Alex: {hand: 0, library: [Island, Grizzly Bears]}}}
