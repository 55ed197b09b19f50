format: 1
id: aura-swap-needs-the-aura-on-the-battlefield
title: Nothing is exchanged if the Aura with aura swap has left the battlefield
rules:
  2026-04: ["702.65b", "701.12a"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Arcanum Wings, attached_to: Grizzly Bears}, 3 Island]
    hand: [Holy Strength]
  - name: Bianca
    battlefield: [2 Plains]
    hand: [Disenchant]
steps:
  - {activate: Arcanum Wings, by: Alex}
  - {cast: Disenchant, by: Bianca, targets: [Arcanum Wings]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Holy Strength], if_asked: true}]}
  - expect: {cards: {Arcanum Wings: {zone: graveyard}, Holy Strength: {zone: hand}}}
