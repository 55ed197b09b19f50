format: 1
id: colors-come-from-the-mana-cost
title: An object has the colors of the symbols in its mana cost, and none if there are none
rules:
  2026-04: ["202.2", "202.2a", "202.2b", "202.2c", "105.2"]
examples: ["202.2a-1"]
players:
  - name: Alex
    battlefield: [Pearled Unicorn, Merfolk of the Pearl Trident, Scathe Zombies, Hill Giant, Grizzly Bears, Obsianus Golem, Watchwolf, Forest]
  - name: Bianca
steps:
  - expect:
      cards: {Pearled Unicorn: {colors: [white]}, Merfolk of the Pearl Trident: {colors: [blue]}, Scathe Zombies: {colors: [black]}, Hill Giant: {colors: [red]}, Grizzly Bears: {colors: [green]}}
  - expect:
      cards: {Obsianus Golem: {colors: []}, Forest: {colors: []}, Watchwolf: {colors: [green, white]}}
