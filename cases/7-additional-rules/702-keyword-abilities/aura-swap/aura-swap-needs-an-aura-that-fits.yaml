format: 1
id: aura-swap-needs-an-aura-that-fits
title: Aura swap does nothing when the only Aura in hand can't enchant the creature
rules:
  2026-04: ["702.65b"]
examples: ["702.65b-1"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 3 Island]
    hand: [Wild Growth]
  - name: Bianca
steps:
  - {activate: Arcanum Wings, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Wild Growth], if_asked: true}
  - expect:
      cards: {Arcanum Wings: {attached_to: Grizzly Bears}, Wild Growth: {zone: hand}}
      count: [{is: 3, name: Island, tapped: true}]
