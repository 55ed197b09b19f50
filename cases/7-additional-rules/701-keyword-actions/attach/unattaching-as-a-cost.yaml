format: 1
id: unattaching-as-a-cost
title: Heartseeker is unattached to pay for the ability that it gives
rules:
  2026-04: ["701.3d"]
players:
  - {name: Alex, battlefield: [Grizzly Bears, {card: Heartseeker, attached_to: Grizzly Bears}]}
  - {name: Bianca, battlefield: [Hill Giant]}
steps:
  - {activate: Grizzly Bears, by: Alex, targets: [Hill Giant], shows: []}
  - expect: {cards: {Grizzly Bears: {power: 2, tapped: true}}}
  - resolve: all
  - expect: {cards: {Hill Giant: {zone: graveyard}, Heartseeker: {zone: battlefield}}}
