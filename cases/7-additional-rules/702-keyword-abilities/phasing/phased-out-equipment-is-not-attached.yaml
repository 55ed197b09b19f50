format: 1
id: phased-out-equipment-is-not-attached
title: An Equipment that phases out in response to its equip ability comes back unattached
rules:
  2026-04: ["701.3a", "702.26b"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Bonesplitter, Mountain]
  - name: Bianca
    battlefield: [2 Island]
    hand: [Reality Ripple]
steps:
  - {activate: Bonesplitter, by: Alex, targets: [Grizzly Bears]}
  - {cast: Reality Ripple, by: Bianca, targets: [Bonesplitter]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Bonesplitter: {phased_out: false, attached_to: none}, Reality Ripple: {zone: graveyard}}}
