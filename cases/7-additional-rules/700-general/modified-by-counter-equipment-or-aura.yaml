format: 1
id: modified-by-counter-equipment-or-aura
title: A counter, any Equipment or its controller's Aura makes a creature modified
rules:
  2026-04: ["700.9"]
players:
  - name: Alex
    battlefield:
      - {card: Skyward Spider, as: grown, counters: {+1/+1: 1}}
      - {card: Skyward Spider, as: equipped}
      - {card: Skyward Spider, as: blessed}
      - {card: Skyward Spider, as: pacified}
      - {card: Skyward Spider, as: bare}
      - {card: Holy Strength, attached_to: blessed}
  - name: Bianca
    battlefield: [{card: Bonesplitter, attached_to: equipped}, {card: Pacifism, attached_to: pacified}]
steps:
  - expect:
      cards:
        grown: {keywords: [flying]}
        equipped: {keywords: [flying]}
        blessed: {keywords: [flying]}
        pacified: {keywords: []}
        bare: {keywords: []}
