format: 1
id: umbra-armor-takes-the-aura
title: Umbra armor takes the Aura in place of the creature
rules:
  2026-04: ["702.89a"]
players:
  - {name: Alex, hand: [Lightning Bolt], battlefield: [Mountain]}
  - {name: Bianca, battlefield: [Grizzly Bears, {card: Hyena Umbra, attached_to: Grizzly Bears}]}
steps:
  - {cast: Lightning Bolt, by: Alex, targets: [Grizzly Bears]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield, damage: 0}, Hyena Umbra: {zone: graveyard}}}
