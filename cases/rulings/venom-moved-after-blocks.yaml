format: 1
id: venom-moved-after-blocks
title: Venom moved to a creature that is already blocked does not destroy the blocker
rules:
  2026-04: ["509.3d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Venom
notes: From the ruling of 2004-10-04 on Venom.
players:
  - name: Alex
    hand: [Aura Graft]
    battlefield: [2 Island, Grizzly Bears, Hill Giant, {card: Venom, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [Wall of Stone, Craw Wurm]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - {block: {Craw Wurm: Grizzly Bears}, by: Bianca}
  - {cast: Aura Graft, by: Alex, targets: [Venom]}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {expect: {cards: {Venom: {attached_to: Grizzly Bears}}}}
  - {advance: main-2}
  - {expect: {cards: {Craw Wurm: {zone: battlefield}}}}
