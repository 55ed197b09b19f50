format: 1
id: cascade-does-not-play-a-land-face
title: Cascade lets the card that it finds be cast, and does not let its land face be played
rules:
  2026-04: ["702.85a"]
players:
  - name: Alex
    hand: [Bloodbraid Elf]
    battlefield: [3 Mountain, Forest]
    library: [Spikefield Hazard, Island]
  - name: Bianca
steps:
  - {cast: Bloodbraid Elf, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, play: Spikefield Hazard, face: Spikefield Cave, refused: true, no_control: Nothing lets it be played.}
      - {by: Alex, cast: Spikefield Hazard, targets: [Bianca]}
  - resolve: all
  - expect: {players: {Bianca: {life: 19}}}
