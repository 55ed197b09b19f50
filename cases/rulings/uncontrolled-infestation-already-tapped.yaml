format: 1
id: uncontrolled-infestation-already-tapped
title: Uncontrolled Infestation on a tapped land waits until the land is next tapped
rules:
  2026-04: ["603.2e"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Uncontrolled%20Infestation
notes: From the ruling of 2004-10-04 on Uncontrolled Infestation.
players:
  - name: Alex
    hand: [Uncontrolled Infestation]
    battlefield: [2 Mountain]
  - name: Bianca
    battlefield: [{card: Bayou, tapped: true}]
steps:
  - {cast: Uncontrolled Infestation, by: Alex, targets: [Bayou]}
  - {resolve: all}
  - expect: {cards: {Uncontrolled Infestation: {attached_to: Bayou}}}
    shows: []
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {cards: {Bayou: {zone: battlefield}}}}
  - {tap_for_mana: Bayou, by: Bianca, mana: G}
  - {pass: Bianca}
  - {resolve: all}
  - {expect: {cards: {Bayou: {zone: graveyard}}}}
