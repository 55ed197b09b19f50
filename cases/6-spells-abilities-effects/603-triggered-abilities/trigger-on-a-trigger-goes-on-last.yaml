format: 1
id: trigger-on-a-trigger-goes-on-last
title: "Strict Proctor's trigger goes above the trigger that caused it, even for the active player"
rules:
  2026-04: ["603.3b"]
players:
  - name: Alex
    hand: [Grizzly Bears]
    battlefield: [2 Forest, Strict Proctor]
  - name: Bianca
    battlefield: [Soul Warden]
steps:
  - {cast: Grizzly Bears, by: Alex}
  - resolve: top
  - expect: {game: {stack: [Strict Proctor, Soul Warden]}}
