format: 1
id: rebound-casts-and-does-not-play-a-land
title: Rebound lets a card be cast, and does not let its land face be played
rules:
  2026-04: ["702.88a"]
players:
  - name: Alex
    hand: [Spikefield Hazard]
    battlefield: [Cast Through Time, Mountain]
  - name: Bianca
steps:
  - {cast: Spikefield Hazard, by: Alex, targets: [Bianca]}
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, play: Spikefield Hazard, face: Spikefield Cave, refused: true, no_control: Nothing lets it be played.}
      - {by: Alex, cast: Spikefield Hazard, targets: [Bianca]}
  - expect: {players: {Bianca: {life: 18}}}
