format: 1
id: equipment-that-can-not-phase-out-falls-off
title: Equipment that can't phase out stays behind, unattached, when its creature phases out
rules:
  2026-04: ["702.26b", "301.5"]
players:
  - name: Alex
    battlefield: [Spatial Binding, Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
  - name: Bianca
    hand: [Reality Ripple]
    battlefield: [2 Island]
steps:
  - {activate: Spatial Binding, by: Alex, targets: [Bonesplitter]}
  - resolve: all
  - {cast: Reality Ripple, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {phased_out: true}, Bonesplitter: {phased_out: false, attached_to: none}}
