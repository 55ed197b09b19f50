format: 1
id: autochthon-wurm-convoke-is-payment
title: Convoke pays for Autochthon Wurm after Trinisphere has seen its full cost, so no mana is needed
rules:
  2026-04: ["702.51b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Autochthon%20Wurm
notes: From the ruling of 2014-07-18 on Autochthon Wurm.
players:
  - name: Alex
    hand: [Autochthon Wurm]
    battlefield: [13 Grizzly Bears, 2 Eager Cadet]
  - name: Bianca
    battlefield: [Trinisphere]
steps:
  - {cast: Autochthon Wurm, by: Alex, pay: [{convoke: {card: Grizzly Bears, nth: 1}}, {convoke: {card: Grizzly Bears, nth: 2}}, {convoke: {card: Grizzly Bears, nth: 3}}, {convoke: {card: Grizzly Bears, nth: 4}}, {convoke: {card: Grizzly Bears, nth: 5}}, {convoke: {card: Grizzly Bears, nth: 6}}, {convoke: {card: Grizzly Bears, nth: 7}}, {convoke: {card: Grizzly Bears, nth: 8}}, {convoke: {card: Grizzly Bears, nth: 9}}, {convoke: {card: Grizzly Bears, nth: 10}}, {convoke: {card: Grizzly Bears, nth: 11}}, {convoke: {card: Grizzly Bears, nth: 12}}, {convoke: {card: Grizzly Bears, nth: 13}}, {convoke: {card: Eager Cadet, nth: 1}}, {convoke: {card: Eager Cadet, nth: 2}}]}
  - {resolve: all}
  - {expect: {cards: {Autochthon Wurm: {zone: battlefield}}}}
