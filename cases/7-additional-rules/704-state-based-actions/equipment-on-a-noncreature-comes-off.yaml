format: 1
id: equipment-on-a-noncreature-comes-off
title: "Equipment comes off a land that stops being a creature, and stays on the battlefield"
rules:
  2026-04: ["704.5n"]
players:
  - name: Alex
    battlefield: [Mishra's Factory, Bonesplitter, 2 Mountain]
  - name: Bianca
steps:
  - {activate: Mishra's Factory, by: Alex, ability: becomes, pay: [1 Mountain]}
  - resolve: all
  - {activate: Bonesplitter, by: Alex, targets: [Mishra's Factory], pay: [1 Mountain]}
  - resolve: all
  - expect: {cards: {Bonesplitter: {attached_to: Mishra's Factory}}}
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Bonesplitter: {zone: battlefield, attached_to: none}}}
