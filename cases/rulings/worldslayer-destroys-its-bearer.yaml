format: 1
id: worldslayer-destroys-its-bearer
title: Worldslayer destroys the creature that carries it too
rules:
  2026-04: ["701.8a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Worldslayer
notes: From the ruling of 2011-09-22 on Worldslayer.
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: Worldslayer, attached_to: Grizzly Bears}]
  - name: Bianca
    battlefield: [Forest]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {advance: end-combat}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Forest: {zone: graveyard}, Worldslayer: {zone: battlefield}}}}
