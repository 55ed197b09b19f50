format: 1
id: card-without-suspend-is-not-suspended
title: An exiled card with time counters is suspended only if it has suspend
rules:
  2026-04: ["702.62b"]
players:
  - name: Alex
    hand: [Venser's Diffusion]
    battlefield: [3 Island]
  - name: Bianca
    exile: [{card: Hill Giant, counters: {time: 2}}, {card: Durkwood Baloth, counters: {time: 2}}]
steps:
  - {cast: Venser's Diffusion, by: Alex, targets: [Hill Giant], refused: true}
  - {cast: Venser's Diffusion, by: Alex, targets: [Durkwood Baloth]}
  - resolve: all
  - expect: {players: {Bianca: {hand: [Durkwood Baloth]}}}
