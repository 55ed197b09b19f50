format: 1
id: equipment-follows-a-creature-phased-out-until
title: An Equipment phases out and in with the creature that Oubliette holds, and only the creature is tapped
rules:
  2026-04: ["610.4", "702.26g"]
players:
  - name: Alex
    battlefield: [3 Swamp, 2 Plains]
    hand: [Oubliette, Disenchant]
  - name: Bianca
    battlefield: [Grizzly Bears, {card: Bonesplitter, attached_to: Grizzly Bears}]
steps:
  - {cast: Oubliette, by: Alex, pay: [3 Swamp]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {phased_out: true}}}
  - {cast: Disenchant, by: Alex, targets: [Oubliette]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {phased_out: false, tapped: true}, Bonesplitter: {phased_out: false, tapped: false, attached_to: Grizzly Bears}}}
