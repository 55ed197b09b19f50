format: 1
id: hunting-kavu-target-gains-flying
title: Nothing is exiled by Hunting Kavu if the attacker gains flying in response
rules:
  2026-04: ["608.2b"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Hunting%20Kavu
notes: From the ruling of 2004-10-04 on Hunting Kavu.
players:
  - name: Alex
    hand: [Jump]
    battlefield: [Island, Grizzly Bears]
  - name: Bianca
    battlefield: [Hunting Kavu, 2 Mountain, Forest]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {activate: Hunting Kavu, by: Bianca, targets: [Grizzly Bears]}
branches:
  - name: flying
    steps:
      - {cast: Jump, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}, Hunting Kavu: {zone: battlefield, tapped: true}}}}
  - name: no response
    steps:
      - {resolve: all}
      - {expect: {cards: {Grizzly Bears: {zone: exile}, Hunting Kavu: {zone: exile}}}}
