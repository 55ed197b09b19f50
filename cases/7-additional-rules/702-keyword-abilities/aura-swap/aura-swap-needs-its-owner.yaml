format: 1
id: aura-swap-needs-its-owner
title: Aura swap does nothing for a player who doesn't own the Aura
rules:
  2026-04: ["702.65b", "701.12d"]
examples: ["702.65b-2"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Arcanum Wings, owner: Bianca, attached_to: Grizzly Bears}, 3 Island]
    hand: [Holy Strength]
  - name: Bianca
steps:
  - {activate: Arcanum Wings, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Holy Strength], if_asked: true}
  - expect:
      cards: {Arcanum Wings: {attached_to: Grizzly Bears}, Holy Strength: {zone: hand}}
      count: [{is: 3, name: Island, tapped: true}]
