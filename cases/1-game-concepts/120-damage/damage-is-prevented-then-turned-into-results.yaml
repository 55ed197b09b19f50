format: 1
id: damage-is-prevented-then-turned-into-results
title: Prevention cuts wither and lifelink damage to 1, and only then does Boon Reflection double the life
rules:
  2026-04: ["120.4b", "120.4c", "120.4d"]
examples: ["120.4d-1"]
players:
  - name: Alex
    battlefield: [Boon Reflection, Boggart Ram-Gang, {card: Lifelink, attached_to: Boggart Ram-Gang}]
  - name: Bianca
    battlefield: [Grizzly Bears, Battlefield Medic, Soul Warden]
steps:
  - {attack: {Boggart Ram-Gang: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Boggart Ram-Gang}, by: Bianca}
  - {activate: Battlefield Medic, by: Bianca, targets: [Grizzly Bears]}
  - resolve: all
  - advance: end-combat
  - expect:
      players: {Alex: {life: 22}}
      cards: {Grizzly Bears: {zone: battlefield, damage: 0, counters: {-1/-1: 1}}, Boggart Ram-Gang: {damage: 2}}
