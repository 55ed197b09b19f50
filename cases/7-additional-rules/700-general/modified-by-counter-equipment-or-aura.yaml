format: 1
id: modified-by-counter-equipment-or-aura
title: A counter, any Equipment or its controller's Aura makes a creature modified
rules:
  2026-04: ["700.9"]
players:
  - name: Alex
    hand: [Silkguard]
    battlefield: [Forest, {card: Memnite, counters: {+1/+1: 1}}, Grizzly Bears, Hill Giant, Craw Wurm, Ornithopter, {card: Holy Strength, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [{card: Bonesplitter, attached_to: Grizzly Bears}, {card: Pacifism, attached_to: Craw Wurm}]
steps:
  - {cast: Silkguard, by: Alex, x: 0}
  - resolve: all
  - expect:
      cards:
        Memnite: {keywords: [hexproof]}
        Grizzly Bears: {keywords: [hexproof]}
        Hill Giant: {keywords: [hexproof]}
        Craw Wurm: {keywords: []}
        Ornithopter: {keywords: [flying]}
