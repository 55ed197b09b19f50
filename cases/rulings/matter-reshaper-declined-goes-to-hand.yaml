format: 1
id: matter-reshaper-declined-goes-to-hand
title: Matter Reshaper's card goes to the hand if it is not put onto the battlefield
rules:
  2026-04: ["608.2c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Matter%20Reshaper
notes: A ruling on Matter Reshaper says that the card goes to the hand whenever it isn't put onto the battlefield.
players:
  - {name: Alex, hand: [Shock], battlefield: [Mountain, Matter Reshaper], library: [Grizzly Bears, Hill Giant]}
  - {name: Bianca}
steps:
  - {cast: Shock, by: Alex, targets: [Matter Reshaper]}
branches:
  - name: declined
    steps:
      - {resolve: all, choices: [{by: Alex, accept: false}]}
      - {expect: {cards: {Grizzly Bears: {zone: hand}}}}
  - name: accepted
    steps:
      - {resolve: all, choices: [{by: Alex, accept: true}]}
      - {expect: {cards: {Grizzly Bears: {zone: battlefield}}}}
