format: 1
id: permanent-that-can-not-phase-out-stays
title: A creature that can't phase out ignores Reality Ripple
rules:
  2026-04: ["702.26b"]
players:
  - name: Alex
    battlefield: [Spatial Binding, Grizzly Bears]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {activate: Spatial Binding, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - {cast: Reality Ripple, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {phased_out: false}, Reality Ripple: {zone: graveyard}}
