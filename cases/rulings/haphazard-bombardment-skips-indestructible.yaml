format: 1
id: haphazard-bombardment-skips-indestructible
title: Haphazard Bombardment picks at random only among the marked permanents that can be destroyed
rules:
  2026-04: ["608.2d", "702.12b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Haphazard%20Bombardment
notes: From the ruling of 2018-04-27 on Haphazard Bombardment.
players:
  - name: Alex
    battlefield: [Haphazard Bombardment]
  - name: Bianca
    battlefield: [{card: Darksteel Myr, counters: {aim: 1}}, {card: Darksteel Citadel, counters: {aim: 1}}, {card: Darksteel Ingot, counters: {aim: 1}}, {card: Grizzly Bears, counters: {aim: 1}}]
steps:
  - {advance: end}
  - {resolve: all, choices: [{by: Alex, random: [Grizzly Bears], if_asked: true, offered: [Grizzly Bears]}]}
  - {expect: {cards: {Grizzly Bears: {zone: graveyard}, Darksteel Myr: {zone: battlefield}}}}
