format: 1
id: exchange-of-auras-attaches
title: The Aura that is swapped in takes the other's place on the creature
rules:
  2026-04: ["701.12e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 3 Island]
    hand: [Holy Strength]
  - name: Bianca
steps:
  - {activate: Arcanum Wings, by: Alex}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, pick: [Holy Strength], if_asked: true}
  - expect:
      cards: {Holy Strength: {attached_to: Grizzly Bears}, Arcanum Wings: {zone: hand}}
