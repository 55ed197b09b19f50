format: 1
id: ethereal-armor-counts-auras-on-opponents
title: Ethereal Armor counts itself and its controller's Aura on an opposing creature
rules:
  2026-04: ["303.4e", "613.4c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Ethereal%20Armor
notes: From the ruling of 2012-10-01 on Ethereal Armor.
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Ethereal Armor, attached_to: Grizzly Bears}, {card: Pacifism, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [Hill Giant]
steps:
  - {expect: {cards: {Grizzly Bears: {power: 4, toughness: 4}}}}
