format: 1
id: trigger-still-affects-a-changed-object
title: Wall of Tears returns the permanent it blocked even if that is no longer a creature
rules:
  2026-04: ["608.2k"]
examples: ["608.2k-1"]
notes: Soul Sculptor turns the attacker into an enchantment while the block trigger is on the stack.
players:
  - name: Alex
    battlefield: [Grizzly Bears, Soul Sculptor, 2 Plains]
  - name: Bianca
    battlefield: [Wall of Tears]
setup:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Wall of Tears: Grizzly Bears}, by: Bianca}
  - {activate: Soul Sculptor, by: Alex, targets: [Grizzly Bears]}
  - resolve: top
  - expect: {cards: {Grizzly Bears: {types: [Enchantment]}}}
steps:
  - advance: main-2
  - expect: {cards: {Grizzly Bears: {zone: hand}}}
